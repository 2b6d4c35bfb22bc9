#pragma once

#include "home/settings/SettingsCommands.h"

#include <QtQml/qqmlregistration.h>

namespace petyard {

/// The settings, for QML. Assigning to one saves it; if that is refused, it keeps its value.
class Preferences : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("App owns it")
    Q_PROPERTY(bool wander READ wander WRITE setWander NOTIFY changed)
    Q_PROPERTY(bool reducedMotion READ reducedMotion WRITE setReducedMotion NOTIFY changed)
    Q_PROPERTY(bool climb READ climb WRITE setClimb NOTIFY changed)
    Q_PROPERTY(bool hidden READ hidden WRITE setHidden NOTIFY changed)
    Q_PROPERTY(bool calmOnBattery READ calmOnBattery WRITE setCalmOnBattery NOTIFY changed)
    Q_PROPERTY(bool quiet READ quiet WRITE setQuiet NOTIFY changed)
    Q_PROPERTY(bool shy READ shy WRITE setShy NOTIFY changed)
    Q_PROPERTY(bool makeWay READ makeWay WRITE setMakeWay NOTIFY changed)
    Q_PROPERTY(bool notify READ notify WRITE setNotify NOTIFY changed)
    Q_PROPERTY(QString layer READ layer WRITE setLayer NOTIFY changed)
    Q_PROPERTY(bool history READ history WRITE setHistory NOTIFY changed)
    Q_PROPERTY(bool tray READ tray WRITE setTray NOTIFY changed)
    Q_PROPERTY(bool offerPlayPets READ offerPlayPets WRITE setOfferPlayPets NOTIFY changed)
    Q_PROPERTY(bool offerCodex READ offerCodex WRITE setOfferCodex NOTIFY changed)
    Q_PROPERTY(bool offerExample READ offerExample WRITE setOfferExample NOTIFY changed)
    /// The user has agreed to the Discover page's use of the network.
    Q_PROPERTY(bool galleries READ galleries WRITE setGalleries NOTIFY changed)
    Q_PROPERTY(bool miniOnTop READ miniOnTop WRITE setMiniOnTop NOTIFY changed)
    Q_PROPERTY(bool startAtLogin READ startAtLogin WRITE setStartAtLogin NOTIFY changed)
    Q_PROPERTY(QString season READ season WRITE setSeason NOTIFY changed)
    Q_PROPERTY(QString hemisphere READ hemisphere WRITE setHemisphere NOTIFY changed)
    Q_PROPERTY(QString weather READ weather WRITE setWeather NOTIFY changed)
    Q_PROPERTY(QString timeOfDay READ timeOfDay WRITE setTimeOfDay NOTIFY changed)
    Q_PROPERTY(QString liveliness READ liveliness WRITE setLiveliness NOTIFY changed)
    Q_PROPERTY(QString theme READ theme WRITE setTheme NOTIFY changed)
    Q_PROPERTY(bool dark READ isDark NOTIFY changed)
    Q_PROPERTY(QString chatter READ chatter WRITE setChatter NOTIFY changed)
    Q_PROPERTY(QString language READ language WRITE setLanguage NOTIFY changed)
    Q_PROPERTY(int sound READ sound WRITE setSound NOTIFY changed)
    /// Sound is on, but there is nothing to play it on.
    Q_PROPERTY(bool isMute READ isMute NOTIFY muteChanged)

public:
    explicit Preferences(Home& home);

    bool wander() const { return m_home.settings().isOn("wander"); }
    bool reducedMotion() const { return m_home.settings().isOn("reducedMotion"); }
    bool climb() const { return m_home.settings().isOn("climb"); }
    bool hidden() const { return m_home.settings().isOn("hidden"); }
    bool calmOnBattery() const { return m_home.settings().isOn("calmOnBattery"); }
    bool quiet() const { return m_home.settings().isOn("quiet"); }
    bool shy() const { return m_home.settings().isOn("shy"); }
    bool makeWay() const { return m_home.settings().isOn("makeWay"); }
    bool notify() const { return m_home.settings().isOn("notify"); }
    QString layer() const { return m_home.settings().text("layer"); }
    bool history() const { return m_home.settings().isOn("history"); }
    bool tray() const { return m_home.settings().isOn("tray"); }
    bool offerPlayPets() const { return m_home.settings().isOn("offerPlayPets"); }
    bool offerCodex() const { return m_home.settings().isOn("offerCodex"); }
    bool offerExample() const { return m_home.settings().isOn("offerExample"); }
    bool galleries() const { return m_home.settings().isOn("galleries"); }
    bool miniOnTop() const { return m_home.settings().isOn("miniOnTop"); }
    bool startAtLogin() const;
    QString season() const { return m_home.settings().text("season"); }
    QString hemisphere() const { return m_home.settings().text("hemisphere"); }
    QString weather() const { return m_home.settings().text("weather"); }
    QString timeOfDay() const { return m_home.settings().text("timeOfDay"); }
    QString liveliness() const { return m_home.settings().text("liveliness"); }
    QString theme() const { return m_home.settings().text("theme"); }
    bool isDark() const { return m_home.isDark(); }
    QString chatter() const { return m_home.settings().text("chatter"); }
    QString language() const { return m_home.settings().text("language"); }
    bool yardMaximized() const { return m_home.settings().isOn("yardMaximized"); }
    int sound() const { return m_home.settings().sound(); }
    bool isMute() const { return m_isMute; }

    void setWander(bool on) { turn("wander", on); }
    void setReducedMotion(bool on) { turn("reducedMotion", on); }
    void setClimb(bool on) { turn("climb", on); }
    void setHidden(bool on) { turn("hidden", on); }
    void setCalmOnBattery(bool on) { turn("calmOnBattery", on); }
    void setQuiet(bool on) { turn("quiet", on); }
    void setShy(bool on) { turn("shy", on); }
    void setMakeWay(bool on) { turn("makeWay", on); }
    void setNotify(bool on) { turn("notify", on); }
    void setLayer(const QString& word) { change("layer", word); }
    void setHistory(bool on) { turn("history", on); }
    void setTray(bool on) { turn("tray", on); }
    void setOfferPlayPets(bool on) { turn("offerPlayPets", on); }
    void setOfferCodex(bool on) { turn("offerCodex", on); }
    void setOfferExample(bool on) { turn("offerExample", on); }
    void setGalleries(bool on) { turn("galleries", on); }
    void setMiniOnTop(bool on) { turn("miniOnTop", on); }
    void setStartAtLogin(bool on) { turn("startAtLogin", on); }
    void setSeason(const QString& word) { change("season", word); }
    void setHemisphere(const QString& word) { change("hemisphere", word); }
    void setWeather(const QString& word) { change("weather", word); }
    void setTimeOfDay(const QString& word) { change("timeOfDay", word); }
    void setLiveliness(const QString& word) { change("liveliness", word); }
    void setTheme(const QString& word) { change("theme", word); }
    void setChatter(const QString& word) { change("chatter", word); }
    void setLanguage(const QString& word) { change("language", word); }
    void setYardMaximized(bool on) { turn("yardMaximized", on); }
    void setSound(int volume) { change("sound", QString::number(volume)); }
    void setMute(bool isMute);

signals:
    void changed();
    void muteChanged();
    void refused(const QString& cause);

private:
    void turn(const QString& key, bool on) { change(key, on ? "true" : "false"); }
    void change(const QString& key, const QString& word);

    Home& m_home;
    bool m_isMute = false;
};

} // namespace petyard
