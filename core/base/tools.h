#pragma once

#include "core/base/error.h"

#include <QCoroTask>
#include <QProcessEnvironment>

#include <functional>
#include <stop_token>

// Child processes. Lineup's private tools are found before those on PATH.
namespace lineup::tools {

QString find(const QString &name); // empty if there is none
QProcessEnvironment environment();

// Runs a short command and gives what it printed. The error's cause is the command's own message.
QCoro::Task<Result<QString>> capture(QStringList command);

struct Job {
    QStringList command;
    QString title; // completes "Cannot ..."
    QString log;
    std::function<void(const QString &line)> onLine; // the log's last line, now and then
    std::stop_token stop;
};

// Runs a long command. It ends, with all its children, when it is stopped and when this process dies. A command that
// refuses its input exits with 2 after a line of JSON, which becomes the error. Other errors show the end of the log.
QCoro::Task<Result<>> run(Job job);

} // namespace lineup::tools
