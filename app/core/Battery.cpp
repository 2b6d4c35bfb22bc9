#include "core/Battery.h"

#include <QDir>

namespace petyard {

bool isOnBattery(const QString& supplies)
{
    return std::ranges::any_of(
        QDir(supplies).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot), [](const QFileInfo& supply) {
            const auto says = [&supply](const char* name, const QByteArray& word) {
                QFile file(supply.filePath() + '/' + name);
                return file.open(QIODevice::ReadOnly) && file.readLine().trimmed() == word;
            };
            // A wireless mouse has a battery too.
            return says("type", "Battery") && !says("scope", "Device") && says("status", "Discharging");
        });
}

} // namespace petyard
