package fivefold.workbench.application;

import fivefold.database.AnalysisStore;
import fivefold.database.proofs.ProofFile;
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
import fivefold.session.proof.Proofs;
import fivefold.session.records.OpenRecords;
import fivefold.session.settings.Settings;
import fivefold.session.solver.SolverService;
import fivefold.session.tasks.Scheduler;
import fivefold.study.proof.ProofStorage;
import fivefold.workbench.engines.LogDialog;
import fivefold.workbench.layout.Layouts;
import fivefold.workbench.proof.ProverView;
import fivefold.workbench.ui.Problems;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.eclipse.e4.core.contexts.IEclipseContext;
import org.eclipse.e4.ui.model.application.MApplication;
import org.eclipse.e4.ui.workbench.modeling.EPartService;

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

    static void createProofs(IEclipseContext context) {
        ProofFile file = new ProofFile(ProofFile.usualFile(Path.of(System.getProperty("fivefold.home"))));
        context.set(ProofFile.class, file);
        context.set(
                Proofs.class,
                new Proofs(
                        context.get(OpenRecords.class),
                        context.get(Settings.class),
                        context.get(Scheduler.class),
                        context.get(Notices.class),
                        context.get(AnalysisService.class),
                        context.get(SolverService.class),
                        file));
    }

    /** A run that the last quit or a crash has ended would otherwise be forgotten. */
    static void showUnfinishedProofs(IEclipseContext context) {
        if (context.get(Proofs.class).queue().canResume()) {
            IEclipseContext window =
                    context.get(MApplication.class).getChildren().get(0).getContext();
            context.get(Layouts.class).show(ProverView.ID, window.get(EPartService.class));
        }
    }

    static void putAwayProofs(IEclipseContext context) {
        context.get(Proofs.class).close();
        try {
            context.get(ProofFile.class).close();
        } catch (ProofStorage.Failure failure) {
            Problems.log("Could not close the proofs' file", failure);
        }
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
