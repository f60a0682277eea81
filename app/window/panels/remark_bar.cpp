#include "window/panels/remark_bar.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>

#include "language/wording.h"
#include "scene/tokens.h"
#include "window/widgets/controls.h"

namespace gw {

RemarkBar::RemarkBar() : text_(plainLabel("remarks")) {
    setFrameShape(QFrame::StyledPanel);

    text_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* line = new QHBoxLayout(this);
    line->setContentsMargins(token::gap, token::tightGap, token::tightGap, token::tightGap);
    line->addWidget(text_, 1);
    line->addWidget(pushButton("closeRemarks", Message::tr("Close"), [this] { hide(); }));
    hide();
}

void RemarkBar::showRemarks(const std::vector<Message>& remarks) {
    QStringList sentences;
    for (const Message& remark : remarks) {
        sentences << toText(remark);
    }
    text_->setText(sentences.join(u' '));
    setVisible(!remarks.empty());
}

}  // namespace gw
