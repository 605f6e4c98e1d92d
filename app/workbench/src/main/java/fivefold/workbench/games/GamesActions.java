package fivefold.workbench.games;

import fivefold.database.games.Filter;
import fivefold.database.games.GameRow;
import fivefold.game.text.Messages;
import fivefold.session.files.Formats;
import fivefold.session.files.Saver;
import fivefold.session.games.GameCollection;
import fivefold.session.play.NewGameChoices;
import fivefold.session.settings.Arrangement;
import fivefold.session.settings.Settings;
import fivefold.workbench.layout.Layouts;
import fivefold.workbench.shell.PerspectiveSwitcher;
import jakarta.inject.Inject;
import java.util.Comparator;
import java.util.List;
import org.eclipse.e4.core.di.annotations.Creatable;
import org.eclipse.e4.ui.model.application.MApplication;
import org.eclipse.e4.ui.workbench.modeling.EPartService;
import org.eclipse.swt.widgets.Display;

/** What the user can do with the collection, other than import. */
@Creatable
public final class GamesActions {
    private static final Messages TEXT = Messages.of(GamesActions.class);
    private static final List<String> EXPORTED = List.of("csv", "json", "sgf");

    private final GameCollection gameCollection;
    private final Saver saver;
    private final Formats formats;
    private final Settings settings;
    private final Layouts layouts;
    private final PerspectiveSwitcher perspectives;
    private final MApplication application;

    @Inject
    GamesActions(
            GameCollection gameCollection,
            Saver saver,
            Formats formats,
            Settings settings,
            Layouts layouts,
            PerspectiveSwitcher perspectives,
            MApplication application) {
        this.gameCollection = gameCollection;
        this.saver = saver;
        this.formats = formats;
        this.settings = settings;
        this.layouts = layouts;
        this.perspectives = perspectives;
        this.application = application;
    }

    void showList() {
        show(GamesView.ID);
    }

    void showProfile() {
        show(PlayerView.ID);
    }

    public void showMyProfile() {
        gameCollection.setFilter(Filter.of(new Filter.Player("", true, null, null)));
        showProfile();
        askForMissingNames();
    }

    public void editNames() {
        gameCollection.myNames().onResult(this::edit);
    }

    void askForMissingNames() {
        gameCollection.myNames().onResult(names -> {
            if (names.isEmpty()) {
                edit(names);
            }
        });
    }

    void export(Comparator<GameRow> order) {
        saver.askForOther(TEXT.get("export.title"), null, TEXT.get("export.name"), EXPORTED)
                .onResult(file -> saver.writeOther(
                        file,
                        TEXT.get("exported", file.getFileName()),
                        gameCollection.export(file, order, formats.files())));
    }

    /** Unless the list is open already, the Study perspective gives it room beside the Explorer. */
    private void show(String view) {
        EPartService parts = application.getChildren().get(0).getContext().get(EPartService.class);
        if (parts.findPart(GamesView.ID) == null && parts.findPart(view) == null) {
            perspectives.show(Arrangement.STUDY, GamesView.ID);
            // Making both views at once would hold up the user's input.
            Display.getCurrent().asyncExec(() -> layouts.show(view, parts));
        } else {
            layouts.show(view, parts);
        }
    }

    private void edit(List<String> names) {
        List<String> typed = NamesDialog.ask(names.isEmpty() ? List.of(usualName()) : names);
        if (typed != null) {
            gameCollection.setMyNames(typed);
        }
    }

    /** The name that games in the window are played under. */
    private String usualName() {
        String name = settings.get(NewGameChoices.FIRST_NAME).strip();
        return name.isEmpty() ? NewGameChoices.usualName(1) : name;
    }
}
