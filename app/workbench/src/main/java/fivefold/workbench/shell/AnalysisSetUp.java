package fivefold.workbench.shell;

import fivefold.database.AnalysisStore;
import fivefold.engine.Engine;
import fivefold.engine.EngineException;
import fivefold.engine.external.EngineFault;
import fivefold.engine.live.Archive;
import fivefold.game.Position;
import fivefold.game.study.Evaluation;
import fivefold.game.text.Messages;
import fivefold.records.engines.EngineFile;
import fivefold.workbench.desk.Assessor;
import fivefold.workbench.desk.Desk;
import fivefold.workbench.desk.Notices;
import fivefold.workbench.engines.Catalog;
import fivefold.workbench.engines.LogDialog;
import fivefold.workbench.plugins.Extensions;
import fivefold.workbench.settings.Settings;
import fivefold.workbench.tasks.Scheduler;
import fivefold.workbench.ui.Problems;
import fivefold.workbench.ui.Widgets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.UnaryOperator;
import org.eclipse.swt.widgets.Display;

/** Puts live analysis together for the window. */
final class AnalysisSetUp {
    private static final Messages TEXT = Messages.of(AnalysisSetUp.class);

    private AnalysisSetUp() {}

    static Assessor assessor(Desk desk, Settings settings, List<Engine> engines, Scheduler scheduler) {
        Engine engine = engines.stream()
                .filter(candidate -> candidate.id().equals(Engine.DEFAULT_ID))
                .findFirst()
                .orElseThrow();
        Path file = Path.of(System.getProperty("fivefold.home"), "analysis.sqlite");
        return new Assessor(
                desk,
                settings,
                engine,
                warnings -> archiveIn(new AnalysisStore(file, engine.id(), AnalysisStore.DEFAULT_BYTES, warnings)),
                scheduler,
                AnalysisSetUp::explain);
    }

    static Catalog catalog(Assessor assessor, Settings settings, Extensions extensions, Notices notices, Executor ui) {
        EngineFile file = new EngineFile(Path.of(System.getProperty("fivefold.home")));
        Catalog catalog = new Catalog(extensions.host()::engines, file, settings, assessor::employ);
        extensions.changed().listen(catalog::announce);
        catalog.load(ui, notices::warn);
        return catalog;
    }

    static void explain(String message, Throwable cause) {
        if (cause instanceof EngineFault fault) {
            LogDialog.show(message, fault.log());
            return;
        }
        if (!(cause instanceof EngineException)) {
            Problems.log(message, cause);
        }
        Problems.show(TEXT.get("analysis"), message);
    }

    /** Joins the engine's module to the database's, neither of which may know the other. */
    private static Archive archiveIn(AnalysisStore store) {
        return new Archive() {
            @Override
            public Map<Position, Map<String, Evaluation>> read(Set<Position> positions) {
                return store.read(positions);
            }

            @Override
            public boolean update(Map<Position, UnaryOperator<Map<String, Evaluation>>> changes) {
                return store.update(changes);
            }

            @Override
            public void close() {
                store.close();
            }
        };
    }
}
