#pragma once

#include "support/Packs.h"
#include "support/Zips.h"

#include <QTcpServer>
#include <QTcpSocket>
#include <QUrl>

namespace petyard::testing {

/// A web server on the loopback interface.
class FileServer : public QTcpServer {
public:
    struct Answer {
        QByteArray body;
        int status = 200;
        QByteArray header;
        bool stalls = false; ///< It gives no length, and stays open after the body.
    };

    FileServer()
    {
        listen(QHostAddress::LocalHost);
        connect(this, &QTcpServer::newConnection, this, [this] {
            QTcpSocket* client = nextPendingConnection();
            connect(client, &QTcpSocket::readyRead, this, [this, client] { answer(client); });
        });
    }

    QString url(const QString& path = {}) const { return QString("http://127.0.0.1:%1").arg(serverPort()) + path; }
    void redirect(const QString& path, const QString& to)
    {
        files[path] = {{}, 302, "Location: " + to.toUtf8() + "\r\n"};
    }

    /// Plays both galleries, in the shapes that their sources give: Fern on codex-pets.net, and Moss and Reed on
    /// OpenPets.
    void playGalleries()
    {
        for (const char* name : {"PETYARD_CODEX_PETS_URL", "PETYARD_OPENPETS_URL"})
            qputenv(name, url().toUtf8());
        const auto json = [this](const char* path, const QString& text) {
            files[path] = {QString(text).replace("@", url()).toUtf8()};
        };
        const QString fern = R"({"id": "fern", "displayName": "Fern <b>", "ownerName": "Ana", "description": "Green.",
            "posterUrl": "@/assets/pets/v/1/fern/poster.webp", "downloadUrl": "/api/pets/fern/download?v=1"})";
        json("/api/pets",
             R"({"page": 1, "totalPages": 1, "pets": [)" + fern + R"(, {"id": "../x", "displayName": "Odd"}]})");
        json("/api/pets/fern/share-data", R"({"pet": )" + fern + '}');
        json(
            "/pets/catalog.v3.json",
            R"({"version": 3, "total": 2, "pageSize": 1, "search": "@/search.json", "pages": ["@/0.json", "@/1.json"]})");
        json(
            "/0.json",
            R"({"pets": [{"id": "moss", "displayName": "Moss", "zip": "@/moss.zip", "thumbnail": "file:///moss.webp"}]})");
        json("/1.json", R"({"pets": [{"id": "reed", "displayName": "Reed", "zip": "@/reed.zip"}]})");
        json("/search.json", R"({"pages": ["@/words.json"]})");
        json("/words.json", R"({"pets": [{"id": "moss", "displayName": "Moss", "searchText": "soft", "catalogPage": 0},
            {"id": "reed", "displayName": "Reed", "searchText": "tall c++ river", "catalogPage": 1}]})");
        files["/assets/pets/v/1/fern/poster.webp"] = {asWebp(figure(7))};
        files["/api/pets/fern/download"] = {zipOf(entriesOf(plainPet({{"displayName", "Fern"}})))};
    }

    QMap<QString, Answer> files; ///< By path.
    QList<QByteArray> heard;

private:
    void answer(QTcpSocket* client)
    {
        if (!client->peek(client->bytesAvailable()).contains("\r\n\r\n"))
            return;
        const Answer given =
            files.value(QUrl::fromEncoded(heard.emplace_back(client->readAll()).split(' ').value(1)).path(), {{}, 404});
        const bool givesLength = !given.stalls && !given.header.contains("Length");
        client->write(
            "HTTP/1.1 " + QByteArray::number(given.status) + " Status\r\nConnection: close\r\n" + given.header +
            (givesLength ? "Content-Length: " + QByteArray::number(given.body.size()) + "\r\n" : QByteArray()) +
            "\r\n" + given.body);
        if (!given.stalls)
            client->disconnectFromHost();
    }
};

} // namespace petyard::testing
