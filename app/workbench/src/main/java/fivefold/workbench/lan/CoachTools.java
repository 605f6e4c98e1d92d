package fivefold.workbench.lan;

import fivefold.game.text.Ids;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import fivefold.lan.classroom.Assignment;
import fivefold.lan.classroom.ClassGame;
import fivefold.lan.classroom.ClassOverview;
import fivefold.lan.host.ClassControl;
import fivefold.session.lan.CoachBoard;
import fivefold.session.lan.LanService;
import fivefold.workbench.ui.Forms;
import fivefold.workbench.ui.Problems;
import fivefold.workbench.ui.Widgets;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.RowData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;

/** The coach's row of buttons above the list of pupils, with menus for set work, games and pupils. */
final class CoachTools {
    private static final Messages TEXT = Messages.of(CoachTools.class);

    private final LanService lanService;
    private final ClassActions actions;
    private final Supplier<List<String>> chosen;
    private final Composite row;
    private final Button hand;

    CoachTools(Composite parent, LanService lanService, ClassActions actions, Supplier<List<String>> chosen) {
        this.lanService = lanService;
        this.actions = actions;
        this.chosen = chosen;
        row = Forms.wrappingRow(Forms.row(parent, 1));
        button("room-qr", "qr", actions::showInvitation);
        menuButton("work", this::fillWork);
        menuButton("games", this::fillGames);
        menuButton("pupils", this::fillPupils);
        hand = button("room-hand", "hand", this::handOver);
        hand.setToolTipText(TEXT.get("hand.tip"));
    }

    void refresh() {
        Widgets.show(row.getParent(), lanService.coachBoard() != null);
        hand.setEnabled(chosen.get().size() == 1);
    }

    void handOver() {
        CoachBoard coach = lanService.coachBoard();
        if (coach != null && chosen.get().size() == 1) {
            coach.control().handOver(chosen.get().get(0));
        }
    }

    private void fillWork(Menu menu, CoachBoard coach) {
        for (Assignment.Kind kind : Assignment.Kind.values()) {
            item(menu, TEXT.get("work." + Ids.of(kind), actions.frontName()), true, () -> actions.setFront(kind));
        }
        item(menu, TEXT.get("work.files"), true, actions::setFiles);
        new MenuItem(menu, SWT.SEPARATOR);
        for (Assignment work : coach.overview().work()) {
            item(
                    menu,
                    TEXT.get("work.withdraw", work.name()),
                    true,
                    () -> coach.control().withdraw(work.name()::equals));
        }
        item(menu, TEXT.get("work.call"), true, coach.control()::callToBoard);
    }

    private void fillGames(Menu menu, CoachBoard coach) {
        ClassOverview overview = coach.overview();
        List<String> pupils = chosen.get().size() > 1 ? chosen.get() : overview.free();
        String key = chosen.get().size() > 1 ? "games.chosen" : "games.all";
        item(menu, TEXT.get(key), pupils.size() > 1, () -> actions.pair(pupils, false));
        item(
                menu,
                TEXT.get(key + ".here"),
                pupils.size() > 1 && coach.document().position().outcome() == null,
                () -> actions.pair(pupils, true));
        item(menu, TEXT.get("games.watch"), !overview.games().isEmpty(), actions::watchGames);
        item(menu, TEXT.get("games.stop"), overview.games().stream().anyMatch(ClassGame::isRunning), () -> {
            if (Problems.ask(TEXT.get("games.stop"), TEXT.get("games.stop.question"), TEXT.get("games.stop")) == 0) {
                coach.control().stopGames();
            }
        });
    }

    private void fillPupils(Menu menu, CoachBoard coach) {
        List<String> pupils = chosen.get();
        boolean locked = coach.overview().locked();
        item(menu, TEXT.get("pupils.out"), !pupils.isEmpty(), () -> putOut(coach.control(), pupils));
        item(
                menu,
                TEXT.get(locked ? "pupils.unlock" : "pupils.lock"),
                true,
                () -> coach.control().lock(!locked));
        item(menu, TEXT.get("pupils.roster"), true, actions::openRoster);
    }

    private static void putOut(ClassControl control, List<String> pupils) {
        int answer = Problems.ask(
                TEXT.get("out"), TEXT.get("out.question", Words.list(pupils)), TEXT.get("out"), TEXT.get("out.lock"));
        if (answer == 0 || answer == 1) {
            pupils.forEach(control::putOut);
        }
        if (answer == 1) {
            control.lock(true);
        }
    }

    private Button button(String id, String key, Runnable action) {
        Button button = Forms.button(row, id, TEXT.get(key), action);
        button.setLayoutData(new RowData());
        return button;
    }

    private void menuButton(String key, BiConsumer<Menu, CoachBoard> filling) {
        Menu menu = new Menu(row);
        Button button = button("room-" + key, key, () -> {
            Stream.of(menu.getItems()).forEach(MenuItem::dispose);
            Optional.ofNullable(lanService.coachBoard()).ifPresent(coach -> filling.accept(menu, coach));
        });
        button.addListener(SWT.Selection, event -> {
            menu.setLocation(button.toDisplay(0, button.getSize().y));
            menu.setVisible(true);
        });
        button.addListener(SWT.Dispose, event -> menu.dispose());
    }

    private static void item(Menu menu, String text, boolean enabled, Runnable action) {
        Widgets.menuItem(menu, Widgets.literal(text), action).setEnabled(enabled);
    }
}
