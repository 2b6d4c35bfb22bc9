#pragma once

#include "ui/App.h"

namespace petyard {

/// The providers that friends can talk through.
class ProviderList : public petyard::KeyedListModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(petyard::App* app MEMBER m_app WRITE setApp NOTIFY appChanged)

public:
    ProviderList() : KeyedListModel({"name", "modelName", "url"}) {}

    void setApp(App* app);

signals:
    void appChanged();

private:
    void refresh();

    App* m_app = nullptr;
};

} // namespace petyard
