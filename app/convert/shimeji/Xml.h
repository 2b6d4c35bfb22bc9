#pragma once

#include "petfile/Finding.h"

#include <QHash>

namespace petyard::convert::shimeji {

/// An element of a pack's XML, with the format's Japanese words put into English. Names of actions stay.
struct Element {
    QString operator[](const QString& attribute) const { return attributes.value(attribute); }
    /// Its children with that tag.
    QList<const Element*> all(const QString& wanted) const;
    /// The same at any depth.
    QList<const Element*> allBelow(const QString& wanted) const;

    QString tag;
    QHash<QString, QString> attributes;
    QList<Element> children;
    QString text;
};

Checked<Element> readXml(const QString& path);
Checked<Element> parseXml(const QByteArray& bytes, const QString& file);

} // namespace petyard::convert::shimeji
