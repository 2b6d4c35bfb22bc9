#pragma once

#include "ui/App.h"

namespace petyard {

/// One pet of the shelf, for its page.
class PetInfo : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(petyard::App* app MEMBER m_app WRITE setApp NOTIFY subjectChanged)
    Q_PROPERTY(QString petId MEMBER m_petId NOTIFY subjectChanged)
    Q_PROPERTY(QString name READ name NOTIFY changed)
    Q_PROPERTY(QString description READ description NOTIFY changed)
    Q_PROPERTY(QString credit READ credit NOTIFY changed)
    Q_PROPERTY(QString folder READ folder NOTIFY changed)
    Q_PROPERTY(QString sheet READ sheet NOTIFY changed)
    Q_PROPERTY(bool builtin READ builtin NOTIFY changed)
    /// The names of the friends who have its look, with commas.
    Q_PROPERTY(QString wearers READ wearers NOTIFY changed)

public:
    PetInfo();

    void setApp(App* app);

    QString name() const { return m_pet.name; }
    QString description() const { return shownDescription(m_pet); }
    QString credit() const { return creditOf(m_pet); }
    QString folder() const { return m_pet.folder; }
    QString sheet() const { return m_pet.wardrobe.illustrated.sheet; }
    bool builtin() const { return m_pet.builtin; }
    QString wearers() const;

signals:
    void subjectChanged();
    void changed();
    /// It is no longer on the shelf.
    void left();

private:
    void refresh();

    App* m_app = nullptr;
    QString m_petId;
    Pet m_pet;
};

} // namespace petyard
