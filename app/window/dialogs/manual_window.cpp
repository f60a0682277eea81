#include <QBoxLayout>
#include <QDialog>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

#include "language/wording.h"
#include "scene/tokens.h"
#include "window/dialogs/dialogs.h"
#include "window/widgets/controls.h"

namespace gw {
namespace {

using namespace Qt::StringLiterals;

class ManualBrowser final : public QTextBrowser {
public:
    ManualBrowser() {
        setOpenExternalLinks(true);
        setFrameShape(NoFrame);
        setFont(typeOf(1.1));
        document()->setDocumentMargin(token::gap);
        connect(this, &QTextBrowser::sourceChanged, this, &ManualBrowser::loosenLayout);
    }

    /// Markdown cannot size a picture, so large ones are shrunk to the page.
    QVariant loadResource(int type, const QUrl& name) override {
        QVariant resource = QTextBrowser::loadResource(type, name);
        if (type != QTextDocument::ImageResource) {
            return resource;
        }
        QImage image = QImage::fromData(resource.toByteArray());
        const QSize shown = image.size().boundedTo(image.size().scaled(680, 460, Qt::KeepAspectRatio));
        image = image.scaled(shown * devicePixelRatio(), Qt::KeepAspectRatio, Qt::SmoothTransformation);
        image.setDevicePixelRatio(devicePixelRatio());
        return image;
    }

private:
    /// Qt sets Markdown's headings and tables tight against the text.
    void loosenLayout() {
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            QTextCursor cursor(block);
            if (QTextBlockFormat format = block.blockFormat(); format.headingLevel() > 0) {
                format.setTopMargin(18);
                format.setBottomMargin(6);
                cursor.setBlockFormat(format);
            } else if (QTextTable* table = cursor.currentTable();
                       table != nullptr && !table->format().borderCollapse()) {
                QTextTableFormat cells = table->format();
                cells.setBorderCollapse(true);
                cells.setBorder(0);
                cells.setCellPadding(4);
                cells.setTopMargin(token::gap);
                cells.setBottomMargin(token::gap);
                table->setFormat(cells);
            }
        }
    }
};

QDialog* makeManualWindow(QWidget* parent) {
    auto* window = new QDialog(parent, Qt::Window);
    window->setObjectName(u"manual"_s);
    window->setWindowTitle(toText(Message::tr("Gridwalk manual")));
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->resize(780, 600);
    auto* browser = new ManualBrowser;
    browser->setAccessibleName(window->windowTitle());
    QPushButton* back = pushButton("back", Message::tr("Back"), [browser] { browser->backward(); });
    back->setEnabled(false);
    QObject::connect(browser, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);

    auto* line = new QHBoxLayout;
    line->addWidget(back);
    line->addWidget(
        pushButton("contents", Message::tr("Contents"), [parent] { showManual(parent, u"README.md"_s); }));
    line->addStretch();
    auto* column = new QVBoxLayout(window);
    column->addLayout(line);
    column->addWidget(browser);
    browser->setFocus();
    return window;
}

}  // namespace

void showManual(QWidget* parent, const QString& page) {
    auto* window = parent->findChild<QDialog*>(u"manual"_s);
    window = window != nullptr ? window : makeManualWindow(parent);
    window->findChild<QTextBrowser*>()->setSource(QUrl(u"qrc:/manual/"_s + page));
    window->show();
    window->raise();
    window->activateWindow();
}

}  // namespace gw
