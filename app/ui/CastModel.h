#pragma once

#include "stage/Stage.h"
#include "ui/KeyedListModel.h"

namespace petyard {

/// The actors in the yard.
class CastModel : public petyard::KeyedListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("App owns it")

public:
    explicit CastModel(const Stage& stage);
};

} // namespace petyard
