#include "convert/shimeji/Xml.h"

#include "core/Text.h"
#include "petfile/Files.h"

#include <QFileInfo>
#include <QXmlStreamReader>

namespace petyard::convert::shimeji {
namespace {

constexpr qint64 xmlLimit = 4 * mebibyte;
constexpr qsizetype deepestElement = 64;

QString inEnglish(const QString& word)
{
    static const QHash<QString, QString> words{{"マスコット", "Mascot"},
                                               {"動作リスト", "ActionList"},
                                               {"動作", "Action"},
                                               {"動作参照", "ActionReference"},
                                               {"アニメーション", "Animation"},
                                               {"ポーズ", "Pose"},
                                               {"行動リスト", "BehaviorList"},
                                               {"行動", "Behavior"},
                                               {"行動参照", "BehaviorReference"},
                                               {"条件", "Condition"},
                                               {"名前", "Name"},
                                               {"種類", "Type"},
                                               {"クラス", "Class"},
                                               {"枠", "BorderType"},
                                               {"頻度", "Frequency"},
                                               {"画像", "Image"},
                                               {"基準座標", "ImageAnchor"},
                                               {"移動速度", "Velocity"},
                                               {"長さ", "Duration"},
                                               {"静止", "Stay"},
                                               {"移動", "Move"},
                                               {"固定", "Animate"},
                                               {"複合", "Sequence"},
                                               {"選択", "Select"},
                                               {"組み込み", "Embedded"},
                                               {"地面", "Floor"},
                                               {"壁", "Wall"},
                                               {"天井", "Ceiling"},
                                               {"Behaviour", "Behavior"},
                                               {"BehaviourReference", "BehaviorReference"}};
    return words.value(word, word);
}

Element elementAt(const QXmlStreamReader& xml)
{
    Element element{inEnglish(xml.name().toString())};
    for (const QXmlStreamAttribute& attribute : xml.attributes()) {
        const QString name = inEnglish(attribute.name().toString());
        const QString value = attribute.value().trimmed().toString();
        element.attributes[name] = name == "Type" || name == "BorderType" ? inEnglish(value) : value;
    }
    return element;
}

} // namespace

QList<const Element*> Element::all(const QString& wanted) const
{
    QList<const Element*> found;
    for (const Element& child : children) {
        if (child.tag == wanted)
            found.append(&child);
    }
    return found;
}

QList<const Element*> Element::allBelow(const QString& wanted) const
{
    QList<const Element*> found = all(wanted);
    for (const Element& child : children)
        found += child.allBelow(wanted);
    return found;
}

Checked<Element> readXml(const QString& path)
{
    const Checked<QByteArray> bytes = readFile(path, xmlLimit);
    return bytes ? parseXml(*bytes, QFileInfo(path).fileName()) : bytes.error();
}

Checked<Element> parseXml(const QByteArray& bytes, const QString& file)
{
    QXmlStreamReader xml(bytes);
    QList<Element> open{Element()};
    while (!xml.atEnd()) {
        const QXmlStreamReader::TokenType token = xml.readNext();
        if (token == QXmlStreamReader::DTD && !xml.entityDeclarations().isEmpty()) {
            xml.raiseError(Text::tr("It declares entities, which are not read."));
        } else if (token == QXmlStreamReader::StartElement && open.size() > deepestElement) {
            xml.raiseError(Text::tr("it is nested past the limit of %1 levels.").arg(deepestElement));
        } else if (token == QXmlStreamReader::StartElement) {
            open.append(elementAt(xml));
        } else if (token == QXmlStreamReader::EndElement) {
            const Element closed = open.takeLast();
            open.last().children.append(closed);
        } else if (token == QXmlStreamReader::Characters && !xml.isWhitespace()) {
            open.last().text += xml.text();
        }
    }
    if (xml.hasError())
        return Finding{
            FindingCode::XmlSyntax, file,
            Text::tr("line %1 is not valid XML: %2").arg(QString::number(xml.lineNumber()), xml.errorString())};
    return open.first().children.value(0);
}

} // namespace petyard::convert::shimeji
