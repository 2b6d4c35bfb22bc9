#pragma once

#include "ui/KeyedListModel.h"

namespace petyard {

/// A list whose rows another object decides.
class Rows : public petyard::KeyedListModel {
    Q_OBJECT
    QML_ANONYMOUS

public:
    explicit Rows(QStringList roles) : KeyedListModel(std::move(roles)) {}

    using KeyedListModel::setRows;
};

} // namespace petyard
