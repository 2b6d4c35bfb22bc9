#include "core/Labels.h"

#include "core/Text.h"

namespace petyard {

QString labelOf(Season season)
{
    return QStringList{Text::tr("Spring"), Text::tr("Summer"), Text::tr("Autumn"), Text::tr("Winter")}.at(
        static_cast<int>(season));
}

QString labelOf(TimeOfDay time)
{
    return QStringList{Text::tr("Day"), Text::tr("Evening"), Text::tr("Night")}.at(static_cast<int>(time));
}

QString labelOf(Festival festival)
{
    const QStringList labels{Text::tr("Blossom festival"), Text::tr("Firefly festival"), Text::tr("Harvest festival"),
                             Text::tr("Festival of lights"), Text::tr("New Year")};
    return labels.at(static_cast<int>(festival));
}

QString labelOf(ToyKind toy)
{
    return QStringList{Text::tr("Ball"), Text::tr("Feather"), Text::tr("Cushion"), Text::tr("Cardboard box")}.at(
        static_cast<int>(toy));
}

QString labelOf(Snack snack)
{
    const QStringList labels{Text::tr("Biscuit"),         Text::tr("Apple"),         Text::tr("Sardine"),
                             Text::tr("Rice ball"),       Text::tr("Cake"),          Text::tr("Custard"),
                             Text::tr("Strawberry tart"), Text::tr("Cheese toastie")};
    return labels.at(static_cast<int>(snack));
}

QString labelOfTrick(const QString& trick)
{
    if (trick == "dance")
        return Text::tr("Dance");
    const QString words = shortened(singleLine(QString(trick).replace('-', ' ').replace('_', ' ')), 24);
    return QCoreApplication::translate("Tricks", qUtf8Printable(words.left(1).toUpper() + words.mid(1)));
}

} // namespace petyard
