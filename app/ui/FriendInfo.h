#pragma once

#include "ui/App.h"
#include "ui/OutfitOffers.h"

namespace petyard {

/// One friend, for the editor. It keeps the last values of a friend who has gone.
class FriendInfo : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(petyard::App* app MEMBER m_app WRITE setApp NOTIFY subjectChanged)
    Q_PROPERTY(QString friendId MEMBER m_friendId NOTIFY subjectChanged)
    Q_PROPERTY(bool present MEMBER m_present NOTIFY changed)
    Q_PROPERTY(QString name READ name NOTIFY nameChanged)
    Q_PROPERTY(QString callMe READ callMe NOTIFY callMeChanged)
    Q_PROPERTY(QString persona READ persona NOTIFY personaChanged)
    Q_PROPERTY(QString relation READ relation NOTIFY changed)
    Q_PROPERTY(QString visualStyle READ visualStyle NOTIFY changed)
    /// One of `outfits`, unless it has gone.
    Q_PROPERTY(QString outfit READ outfit NOTIFY changed)
    Q_PROPERTY(QList<QString> outfits READ outfits NOTIFY changed)
    Q_PROPERTY(QList<QString> outfitLabels READ outfitLabels NOTIFY changed)
    Q_PROPERTY(QList<QString> outfitSheets READ outfitSheets NOTIFY changed)
    /// "auto", "true" or "false".
    Q_PROPERTY(QString pixelArt READ pixelArt NOTIFY changed)
    Q_PROPERTY(QString temper READ temper NOTIFY changed)
    Q_PROPERTY(int size READ size NOTIFY changed)
    Q_PROPERTY(int closeness READ closeness NOTIFY changed)
    Q_PROPERTY(int level READ level NOTIFY changed)
    Q_PROPERTY(int nextLevelAt READ nextLevel NOTIFY changed)
    /// What the next level brings; empty at the last.
    Q_PROPERTY(QString nextHabit READ nextHabit NOTIFY changed)
    /// Kindness earns no more today.
    Q_PROPERTY(bool full READ isFull NOTIFY changed)
    Q_PROPERTY(bool scripted READ isScripted NOTIFY changed)
    Q_PROPERTY(bool outside READ outside NOTIFY changed)
    Q_PROPERTY(bool stays READ stays NOTIFY changed)
    Q_PROPERTY(QString appears READ appears NOTIFY changed)
    Q_PROPERTY(QList<QString> projects READ projects NOTIFY changed)
    Q_PROPERTY(QString since READ since NOTIFY changed)
    Q_PROPERTY(QString petName READ petName NOTIFY changed)
    Q_PROPERTY(bool offersStyles READ offersStyles NOTIFY changed)
    Q_PROPERTY(bool offersPartner READ offersPartner NOTIFY changed)
    Q_PROPERTY(QString sheet READ sheet NOTIFY changed)
    Q_PROPERTY(QString portrait READ portrait NOTIFY changed)
    Q_PROPERTY(QString parkedReason MEMBER m_parkedReason NOTIFY changed)

public:
    FriendInfo();

    void setApp(App* app);

    QString name() const { return m_friend.name; }
    QString callMe() const { return m_friend.callMe; }
    QString persona() const { return m_friend.persona; }
    QString relation() const { return nameOf(m_friend.relation); }
    QString visualStyle() const { return nameOf(m_friend.visualStyle); }
    QString outfit() const { return m_outfits.chosen; }
    QStringList outfits() const { return m_outfits.values; }
    QStringList outfitLabels() const { return m_outfits.labels; }
    QStringList outfitSheets() const { return m_outfitSheets; }
    QString pixelArt() const { return m_friend.pixelArt ? QVariant(*m_friend.pixelArt).toString() : autoWord; }
    QString temper() const { return nameOf(temperOf(m_friend, m_pet)); }
    int size() const { return m_friend.size; }
    int closeness() const { return m_friend.closeness; }
    int level() const { return closenessLevel(m_friend.closeness); }
    int nextLevel() const { return nextLevelAt(m_friend.closeness); }
    QString nextHabit() const { return habitOfLevel(level() + 1); }
    bool isFull() const { return m_app != nullptr && m_friend.bond.isFull(m_app->home().clock().now().date()); }
    bool isScripted() const { return m_friend.provider.isEmpty(); }
    bool outside() const { return m_friend.place == Place::Desktop; }
    bool stays() const { return m_friend.stays; }
    QString appears() const { return nameOf(m_friend.appears); }
    QStringList projects() const { return m_friend.projects; }
    QString since() const;
    QString petName() const { return m_pet.name; }
    bool offersStyles() const { return m_pet.offersStyles(); }
    bool offersPartner() const { return m_pet.offersPartner; }
    QString sheet() const { return m_look.sheet; }
    QString portrait() const { return m_look.portrait; }

    // Each gives false if it is refused, which becomes a problem.
    Q_INVOKABLE bool setName(const QString& text) { return change({.name = text}); }
    Q_INVOKABLE bool setCallMe(const QString& text) { return change({.callMe = text}); }
    Q_INVOKABLE bool setPersona(const QString& text) { return change({.persona = text}); }
    Q_INVOKABLE bool setRelation(const QString& word) { return change({.relation = fromName<Relation>(word)}); }
    Q_INVOKABLE bool setVisualStyle(const QString& word)
    {
        return change({.visualStyle = fromName<VisualStyle>(word)});
    }
    Q_INVOKABLE bool setOutfit(const QString& name) { return change({.outfit = name}); }
    Q_INVOKABLE bool setPixelArt(const QString& word);
    Q_INVOKABLE bool setTemper(const QString& word)
    {
        return change({.temper = OrByPet<Temper>{fromName<Temper>(word)}});
    }
    Q_INVOKABLE bool setSize(int pixels) { return change({.size = pixels}); }
    Q_INVOKABLE bool setStays(bool on) { return change({.stays = on}); }
    Q_INVOKABLE bool setAppears(const QString& word) { return change({.appears = fromName<Appearance>(word)}); }
    Q_INVOKABLE bool addProject(const QString& folder) { return change({.projects = projects() << folder}); }
    Q_INVOKABLE bool removeProject(const QString& folder)
    {
        QStringList kept = projects();
        kept.removeAll(folder);
        return change({.projects = kept});
    }

signals:
    void subjectChanged();
    void changed();
    // Each text has a signal of its own, so that another change does not wipe what is being typed.
    void nameChanged();
    void callMeChanged();
    void personaChanged();
    /// The friend was dismissed or deleted.
    void left();

private:
    bool change(const FriendChanges& changes) { return m_app->change(m_friendId, changes); }
    void refresh();

    App* m_app = nullptr;
    QString m_friendId;
    bool m_present = false;
    Friend m_friend;
    Pet m_pet;
    Attire m_look;
    OutfitOffers m_outfits;
    QStringList m_outfitSheets;
    QString m_parkedReason;
};

} // namespace petyard
