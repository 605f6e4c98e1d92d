package fivefold.workbench.application;

import fivefold.database.AnalysisStore;
import fivefold.engine.Engine;
import fivefold.engine.EngineException;
import fivefold.engine.external.EngineFault;
import fivefold.engine.live.Archive;
import fivefold.game.Position;
import fivefold.game.study.Evaluation;
import fivefold.game.text.Messages;
import fivefold.plugins.engines.EngineFile;
import fivefold.session.analysis.AnalysisService;
import fivefold.session.analysis.EngineCatalog;
import fivefold.session.events.Notices;
import fivefold.session.plugins.Extensions;
import fivefold.session.records.OpenRecords;
import fivefold.session.settings.Settings;
import fivefold.session.tasks.Scheduler;
import fivefold.workbench.engines.LogDialog;
import fivefold.workbench.ui.Problems;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Puts live analysis together for the window. */
final class AnalysisSetUp {
    private static final Messages TEXT = Messages.of(AnalysisSetUp.class);

    private AnalysisSetUp() {}

    static AnalysisService analysisService(
            OpenRecords openRecords, Settings settings, List<Engine> engines, Scheduler scheduler) {
        Engine engine = engines.stream()
                .filter(candidate -> candidate.id().equals(Engine.DEFAULT_ID))
                .findFirst()
                .orElseThrow();
        Path file = Path.of(System.getProperty("fivefold.home"), "analysis.sqlite");
        return new AnalysisService(
                openRecords,
                settings,
                engine,
                warnings -> archiveIn(new AnalysisStore(file, engine.id(), AnalysisStore.DEFAULT_BYTES, warnings)),
                scheduler,
                AnalysisSetUp::explain);
    }

    static EngineCatalog catalog(
            AnalysisService analysisService,
            Settings settings,
            Extensions extensions,
            Notices notices,
            Scheduler scheduler) {
        EngineFile file = new EngineFile(Path.of(System.getProperty("fivefold.home")));
        EngineCatalog catalog = new EngineCatalog(extensions.host()::engines, file, settings, analysisService::use);
        extensions.changed().listen(catalog::announce);
        catalog.load(scheduler).onFailure(failure -> notices.warn(scheduler.explain(failure)));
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
