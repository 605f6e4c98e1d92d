package example.openfives;

import fivefold.game.Position;
import fivefold.game.Side;
import fivefold.workbench.api.ActiveRecord;
import jakarta.inject.Inject;
import java.util.List;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** Counts each side's open fives in the position on the board. */
public final class OpenFivesView {
    @Inject
    public OpenFivesView(Composite parent, ActiveRecord active) {
        Label counts = new Label(parent, SWT.WRAP);
        Runnable refresh = () -> counts.setText(
                line("Black", active.position(), Side.BLACK) + line("White", active.position(), Side.WHITE));
        Runnable stopListening = active.listen(refresh);
        counts.addListener(SWT.Dispose, event -> stopListening.run());
        refresh.run();
    }

    private static String line(String name, Position position, Side side) {
        List<OpenFive> open = OpenFive.of(position, side);
        long begun = open.stream().filter(five -> five.stones() > 0).count();
        return "%s has room for %d fives, and has begun %d.%n".formatted(name, open.size(), begun);
    }
}
