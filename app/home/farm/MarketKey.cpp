#include "home/farm/MarketKey.h"

#include "petfile/Writing.h"

#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>

namespace petyard {

std::optional<MarketKey> MarketKey::load(const QString& path)
{
    constexpr qint64 longest = 4096;
    QFile file(path);
    const QJsonDocument json =
        file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.read(longest)) : QJsonDocument();
    if (json["token"].toString().isEmpty())
        return std::nullopt;
    return MarketKey{json["address"].toString(), json["fingerprint"].toString(),
                     json["token"].toString(),   json["market"].toString(),
                     json["member"].toString(),  static_cast<quint32>(json["farmSeed"].toInteger())};
}

Status MarketKey::save(const QString& path) const
{
    const QJsonObject json{{"address", address}, {"fingerprint", fingerprint}, {"token", token},
                           {"market", market},   {"member", member},           {"farmSeed", qint64{farmSeed}}};
    const Checked<Done> written = writeFile(path, QJsonDocument(json).toJson(), ownerOnly);
    return written ? Status(Done{}) : Error{written.error().cause()};
}

} // namespace petyard
