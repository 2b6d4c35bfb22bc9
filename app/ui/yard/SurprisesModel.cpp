#include "ui/yard/SurprisesModel.h"

#include "home/yard/SurpriseCommands.h"

namespace petyard {

SurprisesModel::SurprisesModel()
    : KeyedListModel({"number", "kind", "title", "details", "picture", "day", "done", "spot"})
{
    connect(this, &SurprisesModel::queryChanged, this, &SurprisesModel::refresh);
}

void SurprisesModel::setApp(App* app)
{
    if (std::exchange(m_app, app) == app || app == nullptr)
        return;
    connect(&app->home(), &Home::keepsakesChanged, this, &SurprisesModel::refresh);
    connect(&app->stage(), &Stage::castChanged, this, &SurprisesModel::refresh);
    emit queryChanged();
}

void SurprisesModel::openMail()
{
    const Surprise* letter = m_app->home().keepsakes().waiting(Surprise::Kind::Letter);
    if (letter == nullptr)
        return;
    const int number = letter->number;
    for (const auto& [surprise, words] : shownSurprises(m_app->home())) {
        if (surprise.number == number && m_app->attempt(OpenSurprise{number, {}}))
            emit m_app->news(words.title, words.details);
    }
}

void SurprisesModel::refresh()
{
    if (m_app == nullptr)
        return;
    const Keepsakes& keepsakes = m_app->home().keepsakes();
    QList<QVariantMap> waiting;
    QList<QVariantMap> read;
    for (const auto& [surprise, words] : shownSurprises(m_app->home())) {
        const bool isLetter = surprise.kind == Surprise::Kind::Letter;
        const bool isOnLawn = !surprise.isDone && !isLetter && surprise.kind != Surprise::Kind::Wish &&
                              keepsakes.waiting(surprise.kind)->number == surprise.number;
        // Once greeted, the day's own visitor stays on.
        const bool lingers = surprise.kind == Surprise::Kind::Visitor && keepsakes.waiting(surprise.kind) == nullptr &&
                             surprise.number == keepsakes.surprises.last().number;
        if (m_onLawn ? !isOnLawn && !lingers : surprise.isDone && !isLetter)
            continue;
        (surprise.isDone ? read : waiting)
            .append({{"number", surprise.number},
                     {"kind", nameOf(surprise.kind)},
                     {"title", words.title},
                     {"details", words.details},
                     {"picture", words.picture},
                     {"day", QLocale().toString(surprise.day, tr("d MMM yyyy"))},
                     {"done", surprise.isDone},
                     {"spot", m_app->gifts()->spotOf(surprise)}});
    }
    m_waitingCount = static_cast<int>(waiting.size());
    m_hasMail = keepsakes.waiting(Surprise::Kind::Letter) != nullptr;
    setRows(waiting + read);
    // The mailbox can change while the rows do not.
    emit rowsChanged();
}

} // namespace petyard
