package fivefold.workbench.shell;

import fivefold.engine.Engine;
import fivefold.game.text.Messages;
import fivefold.workbench.desk.Assessor;
import fivefold.workbench.desk.Desk;
import fivefold.workbench.settings.Settings;
import fivefold.workbench.ui.Problems;
import fivefold.workbench.ui.Widgets;
import java.util.List;
import org.eclipse.swt.widgets.Display;

/** Puts live analysis together for the window. */
final class AnalysisSetUp {
    private static final Messages TEXT = Messages.of(AnalysisSetUp.class);

    private AnalysisSetUp() {}

    static Assessor assessor(Desk desk, Settings settings, List<Engine> engines, Display display) {
        Engine engine = engines.stream()
                .filter(candidate -> candidate.id().equals(Engine.DEFAULT_ID))
                .findFirst()
                .orElseThrow();
        return new Assessor(desk, settings, engine, action -> Widgets.post(display, action), (message, cause) -> {
            Problems.log(message, cause);
            Problems.show(TEXT.get("analysis"), message);
        });
    }
}
