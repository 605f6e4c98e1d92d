package fivefold.workbench.board;

import fivefold.game.Result;
import fivefold.game.Side;
import fivefold.game.study.GameInfo;
import fivefold.game.text.Ids;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import fivefold.session.records.Document;
import fivefold.workbench.paint.Sprites;
import fivefold.workbench.ui.Forms;
import fivefold.workbench.ui.Widgets;
import java.util.EnumMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** Who played the game on a board, with its result, event and date. It takes no room for a record that names none. */
final class PlayersPanel {
    private static final Messages TEXT = Messages.of(PlayersPanel.class);

    private final Document document;
    private final Composite strip;
    private final Map<GameInfo.Tag, Label> names = new EnumMap<>(GameInfo.Tag.class);
    private final Label details;
    private GameInfo shown = GameInfo.NONE;

    PlayersPanel(Composite parent, Document document) {
        this.document = document;
        strip = Forms.strip(parent);
        Sprites sprites = new Sprites(strip);
        for (Side side : Side.values()) {
            Composite row = Forms.stretch(new Composite(strip, SWT.NONE), 0);
            GridLayoutFactory.fillDefaults().numColumns(2).applyTo(row);
            new Label(row, SWT.NONE).setImage(sprites.bullet(side));
            Label name = Forms.wrappingLabel(row, "player-" + Ids.of(side), Words.of(side));
            name.setFont(Widgets.bold());
            names.put(side == Side.BLACK ? GameInfo.Tag.BLACK : GameInfo.Tag.WHITE, name);
        }
        details = Forms.note(strip, "game-details", TEXT.get("details"));
        Widgets.show(strip, false);
        Widgets.listen(strip, document.changed(), this::refresh);
        refresh();
    }

    private void refresh() {
        GameInfo info = document.now().chapter().info();
        if (info.equals(shown)) {
            return;
        }
        shown = info;
        Widgets.show(strip, names.keySet().stream().anyMatch(info.tags()::containsKey));
        names.forEach((tag, name) -> Widgets.setText(name, oneLine(info.tags().getOrDefault(tag, "?"))));
        Result result = info.result();
        String text = Stream.of(
                        info.get(GameInfo.Tag.EVENT),
                        info.get(GameInfo.Tag.DATE),
                        result == null ? "" : TEXT.get("result", Words.of(result)))
                .filter(part -> !part.isBlank())
                .map(PlayersPanel::oneLine)
                .collect(Collectors.joining("\n"));
        Widgets.setText(details, text);
        Widgets.show(details, !text.isEmpty());
    }

    private static String oneLine(String text) {
        return text.replaceAll("\\s+", " ");
    }
}
