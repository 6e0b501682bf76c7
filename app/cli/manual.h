#pragma once

#include <CLI/CLI.hpp>

// What the packages ship about the command line, made from its own declarations.
namespace lineup::cli {

std::string manPage(const CLI::App &program, const std::string &version);
std::string bashCompletion(const CLI::App &program);

} // namespace lineup::cli
