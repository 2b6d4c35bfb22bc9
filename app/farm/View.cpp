#include "farm/View.h"

#include "farm/State.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QMetaProperty>

namespace petyard::farm {
namespace {

void addFields(QJsonObject& object, const QVariant& view)
{
    const QMetaObject& type = *view.metaType().metaObject();
    for (int index = 0; index < type.propertyCount(); ++index) {
        const char* name = type.property(index).name();
        const QByteArray manner = type.classInfo(type.indexOfClassInfo(name)).value();
        const QVariant value = type.property(index).readOnGadget(view.constData());
        const bool isEmpty = value == QVariant(value.metaType());
        if (manner.isEmpty() || manner == "nullable")
            object[name] = manner == "nullable" && isEmpty ? QJsonValue() : toJson(value);
        else if (manner == "merged" && !isEmpty)
            addFields(object, value);
    }
}

} // namespace

QJsonValue toJson(const QVariant& value)
{
    QJsonObject object;
    if (value.metaType().flags().testFlag(QMetaType::IsGadget)) {
        addFields(object, value);
        return object;
    }
    if (value.metaType() == QMetaType::fromType<Stock>()) {
        const auto stock = value.value<Stock>();
        for (const auto& [key, count] : stock.asKeyValueRange())
            object[key] = count;
        return object;
    }
    if (value.userType() < QMetaType::User)
        return QJsonValue::fromVariant(value);
    QJsonArray array;
    for (const QVariant& element : value.value<QVariantList>())
        array.append(toJson(element));
    return array;
}

} // namespace petyard::farm
