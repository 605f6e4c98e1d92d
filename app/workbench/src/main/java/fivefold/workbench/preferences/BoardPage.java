package fivefold.workbench.preferences;

import fivefold.game.Move;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.notation.Notation;
import fivefold.game.study.Node;
import fivefold.game.text.Messages;
import fivefold.scene.BoardScene;
import fivefold.scene.BoardState;
import fivefold.scene.GameFigures;
import fivefold.scene.Layer;
import fivefold.scene.Scores;
import fivefold.session.board.Viewport;
import fivefold.session.looks.Looks;
import fivefold.session.settings.BoardStyle;
import fivefold.session.settings.Setting;
import fivefold.session.settings.Settings;
import fivefold.workbench.paint.ScenePainter;
import fivefold.workbench.ui.Forms;
import fivefold.workbench.ui.PreferencePage;
import fivefold.workbench.ui.Problems;
import fivefold.workbench.ui.SettingControls;
import fivefold.workbench.ui.Widgets;
import java.util.List;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Label;

/** The board's style, the user's pictures and the coordinates, beside a board that shows them. */
record BoardPage(Settings draft) implements PreferencePage {
    private static final Messages TEXT = Messages.of(BoardPage.class);
    private static final List<Layer> COORDINATES = List.of(Layer.COORDINATES, Layer.FAR_COORDINATES);
    private static final List<Move> MOVES = Notation.parseMoves("e5 e6 f6 d4 f4 f5 g3");
    private static final Position SAMPLE = Position.empty(Rule.FREESTYLE, 9).play(MOVES);

    @Override
    public String title() {
        return TEXT.get("board");
    }

    @Override
    public void fill(Composite area, Runnable edited) {
        Composite both = Forms.grid(area, 2);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(both);
        Composite choices = Forms.grid(both, 1);
        Composite style = Forms.grid(choices, 2);
        SettingControls.combo(
                style,
                draft,
                Setting.BOARD_STYLE,
                SettingControls.caption(style, TEXT.get("style")),
                List.of(BoardStyle.values()),
                TEXT::nameOf);

        GridDataFactory.swtDefaults().indent(0, 6).applyTo(Forms.heading(choices, TEXT.get("pictures")));
        Composite pictures = Forms.grid(choices, 3);
        picture(pictures, Setting.BOARD_IMAGE, TEXT.get("picture.board"));
        picture(pictures, Setting.BLACK_IMAGE, TEXT.get("picture.black"));
        picture(pictures, Setting.WHITE_IMAGE, TEXT.get("picture.white"));

        GridDataFactory.swtDefaults().indent(0, 6).applyTo(Forms.heading(choices, TEXT.get("coordinates")));
        COORDINATES.forEach(layer -> SettingControls.check(choices, draft, Setting.layer(layer), layer.title()));
        SettingControls.check(choices, draft, Setting.CAPITALS, TEXT.get("capitals"));

        Canvas preview = Widgets.name(
                new Canvas(both, SWT.DOUBLE_BUFFERED | SWT.NO_FOCUS), "board-preview", TEXT.get("preview"));
        GridDataFactory.fillDefaults()
                .grab(true, true)
                .hint(Widgets.widthOf(preview, 34), SWT.DEFAULT)
                .applyTo(preview);
        Label fault = Forms.paragraph(area, "picture-fault", "");
        fault.setForeground(Widgets.legible(fault, GameFigures.ALERT));
        Widgets.listen(fault, draft.changed(), () -> Widgets.setText(fault, ""));
        show(preview, new Looks(draft, Widgets.threadOf(preview), text -> {
            if (!fault.isDisposed()) {
                Widgets.setText(fault, text);
            }
        }));
    }

    private void show(Canvas preview, Looks looks) {
        ScenePainter painter = new ScenePainter(preview);
        BoardState state = new BoardState(SAMPLE, MOVES, Node.EMPTY_ROOT, Scores.none(SAMPLE.toMove()));
        preview.addListener(SWT.Paint, event -> {
            List<Layer> layers = COORDINATES.stream()
                    .filter(layer -> draft.get(Setting.layer(layer)))
                    .toList();
            painter.use(looks.present());
            painter.paint(
                    event.gc,
                    Viewport.fit(SAMPLE.size(), preview.getSize().x, preview.getSize().y),
                    BoardScene.compose(state, layers));
        });
        Widgets.listen(preview, looks.changed(), preview::redraw);
    }

    private void picture(Composite row, Setting<String> setting, String name) {
        SettingControls.caption(row, name);
        Button choose = Forms.button(row, setting.key(), TEXT.get("picture.choose"), () -> choose(setting, name));
        Button clear =
                Forms.button(row, setting.key() + ".clear", TEXT.get("picture.clear"), () -> draft.set(setting, ""));
        Widgets.name(choose, setting.key(), TEXT.get("picture.spoken", name, choose.getText()));
        Widgets.name(clear, setting.key() + ".clear", TEXT.get("picture.spoken", name, clear.getText()));
        Runnable refresh = () -> {
            clear.setEnabled(!draft.get(setting).isEmpty());
            choose.setToolTipText(Widgets.literal(draft.get(setting)));
        };
        Widgets.listen(row, draft.changed(), refresh);
        refresh.run();
    }

    private void choose(Setting<String> setting, String title) {
        FileDialog dialog = new FileDialog(Problems.parent(), SWT.OPEN);
        dialog.setText(title);
        dialog.setFilterNames(new String[] {TEXT.get("picture.filter")});
        dialog.setFilterExtensions(new String[] {"*.png;*.jpg;*.jpeg;*.gif;*.bmp;*.PNG;*.JPG;*.JPEG;*.GIF;*.BMP"});
        String chosen = dialog.open();
        if (chosen != null) {
            draft.set(setting, chosen);
        }
    }
}
