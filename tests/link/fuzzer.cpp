// Everything that decodes a guest's bytes, as a libFuzzer target. tests/link/fuzz runs it.
#include "core/model/table/table.h"
#include "core/protocol/link.h"
#include "core/service/proxy/sniff.h"
#include "tests/link/wire.h"

using namespace lineup;

// The first byte is the size of the pieces in which the rest arrives. Gives 0, as libFuzzer requires.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size == 0)
        return 0;
    auto *wire = new Wire;
    Link link(wire);
    Result<RowDecoder> rows = RowDecoder::create({});
    const auto query = link.open(u"query"_s);
    query->onEvent = [&](const QJsonObject &event) { rows = RowDecoder::create(event[u"columns"].toArray()); };
    query->receive([&](const QByteArray &bytes) {
        if (const Result<> fed = rows ? rows->feed(bytes) : Result<>(); !fed)
            rows = std::unexpected(fed.error());
        query->credit(bytes.size());
    });
    const auto connection = link.open(u"connect"_s);
    connection->send("to be credited");
    connection->receive([](const QByteArray &bytes) { std::ignore = proxy::requestedHost(bytes); });

    const size_t piece = data[0] + 1;
    for (size_t at = 1; at < size; at += piece)
        wire->arrive(QByteArrayView(data + at, qsizetype(std::min(piece, size - at))));

    if (const auto table = rows.and_then([](RowDecoder &decoder) { return decoder.finish(false); })) {
        for (qint64 row = 0; row < (*table)->rowCount(); ++row) {
            for (int column = 0; column < (*table)->columnCount(); ++column)
                std::ignore = (*table)->cell(row, column).toString();
        }
    }
    return 0;
}
