// Build step: turns a published vocabulary into a table that needs no parsing at start-up.

#include "skills/tokens/piece_trie.h"
#include "skills/tokens/rank_table.h"

#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSaveFile>

#include <cstdio>

namespace {

using skills::PieceTrie;

std::string spellPiece(const QString& key)
{
    QByteArray piece = key.toUtf8();
    piece.replace("⟨bow⟩", QByteArray(1, PieceTrie::wordBegin));
    piece.replace("⟨eow⟩", QByteArray(1, PieceTrie::wordEnd));
    piece.replace("⟨shift⟩", QByteArray(1, PieceTrie::shift));
    piece.replace("⟨caps⟩", QByteArray(1, PieceTrie::caps));
    const QByteArray open = "⟨0x";
    const qsizetype length = QByteArray("⟨0xNN⟩").size();
    for (qsizetype at = piece.indexOf(open); at >= 0; at = piece.indexOf(open, at + 1))
        piece.replace(at, length, QByteArray::fromHex(piece.mid(at + open.size(), 2)));
    return piece.toStdString();
}

std::string compileClaude(const QByteArray& json)
{
    std::vector<std::string> pieces;
    const QJsonObject groups = QJsonDocument::fromJson(json).object().value("tokens").toObject();
    for (const QString& group : groups.keys()) {
        for (const QString& key : groups.value(group).toObject().keys()) {
            pieces.push_back(group == "bytes_fallback" ? QByteArray::fromHex(key.toLatin1()).toStdString()
                                                       : spellPiece(key));
            if (group == "contractions")
                pieces.push_back(spellPiece(key) + PieceTrie::wordEnd);
        }
    }
    return PieceTrie::build(pieces);
}

std::string compileTiktoken(const QByteArray& lines)
{
    std::vector<std::string> tokensByRank;
    for (const QByteArray& line : lines.trimmed().split('\n'))
        tokensByRank.push_back(QByteArray::fromBase64(line.left(line.indexOf(' '))).toStdString());
    return skills::RankTable::build(tokensByRank);
}

} // namespace

int main(int argc, char** argv)
{
    if (argc != 3) {
        std::fputs("usage: compile-vocabulary SOURCE TABLE\n", stderr);
        return 2;
    }
    QFile source(QFile::decodeName(argv[1]));
    QSaveFile output(QFile::decodeName(argv[2]));
    if (!source.open(QIODevice::ReadOnly) || !output.open(QIODevice::WriteOnly)) {
        std::perror("compile-vocabulary");
        return 1;
    }
    const auto compile = source.fileName().endsWith(".json") ? compileClaude : compileTiktoken;
    output.write(QByteArray::fromStdString(compile(source.readAll())));
    return output.commit() ? 0 : 1;
}
