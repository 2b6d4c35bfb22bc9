#pragma once

#include "ui/App.h"

namespace petyard {

/// Imports as the Invite tab shows them: how far they are, and what there is to offer.
class Importing : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(petyard::App* app MEMBER m_app WRITE setApp NOTIFY changed)
    Q_PROPERTY(bool running READ running NOTIFY changed)
    /// From 0 to 1, with any download that is under way.
    Q_PROPERTY(double fraction READ fraction NOTIFY changed)
    Q_PROPERTY(QString caption READ caption NOTIFY changed)
    /// How many pets in the Codex folder are not on the shelf.
    Q_PROPERTY(int offered READ offered NOTIFY changed)
    /// Empty while the example pet is on the shelf.
    Q_PROPERTY(QString exampleName READ exampleName NOTIFY changed)
    Q_PROPERTY(QString exampleSheet READ exampleSheet NOTIFY changed)
    Q_PROPERTY(QString examplePortrait READ examplePortrait NOTIFY changed)

public:
    void setApp(App* app);

    bool running() const { return m_app != nullptr && m_app->imports().isRunning(); }
    double fraction() const;
    QString caption() const;
    int offered() const { return static_cast<int>(m_offered.size()); }
    QString exampleName() const { return m_example.name; }
    QString exampleSheet() const { return m_example.wardrobe.illustrated.sheet; }
    QString examplePortrait() const { return m_example.wardrobe.illustrated.portrait; }

    Q_INVOKABLE void cancel() { m_app->imports().cancel(); }
    Q_INVOKABLE void acceptOffer() { m_app->importPaths(std::exchange(m_offered, {})); }
    Q_INVOKABLE void acceptExample() { m_app->importPaths({m_example.folder}); }

signals:
    void changed();

private:
    void lookForOffers();

    App* m_app = nullptr;
    QStringList m_offered;
    Pet m_example;
    int m_looks = 0;
    Worker m_worker;
};

} // namespace petyard
