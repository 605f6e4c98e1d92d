package fivefold.workbench.commands;

import fivefold.engine.Engine;
import fivefold.engine.preparation.Inquiry;
import fivefold.game.text.Messages;
import fivefold.session.analysis.AnalysisService;
import fivefold.session.analysis.EngineCatalog;
import fivefold.session.records.Document;
import fivefold.session.settings.Setting;
import fivefold.session.settings.Settings;
import fivefold.workbench.evaluation.LineCountMenu;
import fivefold.workbench.ui.Problems;
import jakarta.inject.Named;
import java.util.List;
import java.util.Set;
import org.eclipse.e4.core.di.annotations.CanExecute;
import org.eclipse.e4.core.di.annotations.Execute;
import org.eclipse.e4.ui.di.AboutToShow;
import org.eclipse.e4.ui.model.application.ui.menu.MMenuElement;

/** Choosing engines, and putting the questions of opening preparation to them. */
public final class EngineCommands {
    private static final Messages TEXT = Messages.of(EngineCommands.class);

    private EngineCommands() {}

    public static final class Engines {
        @AboutToShow
        void fill(List<MMenuElement> items, MenuItems make, EngineCatalog catalog, AnalysisService analysisService) {
            String chosen = analysisService.engines().get(0).id();
            catalog.analysers()
                    .forEach(engine -> items.add(make.checkable(
                            engine.name(), "engine", engine.id(), engine.id().equals(chosen))));
        }
    }

    public static final class SecondEngines {
        @AboutToShow
        void fill(List<MMenuElement> items, MenuItems make, EngineCatalog catalog, AnalysisService analysisService) {
            String chosen = analysisService.engines().stream()
                    .skip(1)
                    .map(Engine::id)
                    .findFirst()
                    .orElse("");
            items.add(make.checkable(TEXT.get("engine.none"), "secondEngine", "", chosen.isEmpty()));
            catalog.analysers()
                    .forEach(engine -> items.add(make.checkable(
                            engine.name(),
                            "secondEngine",
                            engine.id(),
                            engine.id().equals(chosen))));
        }
    }

    public static final class LineCounts {
        @AboutToShow
        void fill(List<MMenuElement> items, MenuItems make, Settings settings) {
            for (int count : LineCountMenu.COUNTS) {
                String text = Integer.toString(count);
                items.add(make.checkable(text, "lines", text, settings.get(Setting.LINES) == count));
            }
        }
    }

    public static final class SetLines {
        @Execute
        void run(Settings settings, @Named(CommandParameter.ID) String count) {
            settings.set(Setting.LINES, Integer.valueOf(count));
        }
    }

    public static final class Choose {
        @Execute
        void run(Settings settings, @Named(CommandParameter.ID) String engine) {
            settings.set(Setting.ENGINE, engine);
            settings.set(Setting.ANALYSING, true);
        }
    }

    public static final class ChooseSecond {
        @Execute
        void run(Settings settings, @Named(CommandParameter.ID) String engine) {
            settings.set(Setting.SECOND_ENGINE, engine);
            if (!engine.isEmpty()) {
                settings.set(Setting.ANALYSING, true);
            }
        }
    }

    /** A command that asks about a game that goes on. */
    public abstract static class Inquiring {
        @CanExecute
        final boolean isEnabled(Document document) {
            return document.position().outcome() == null;
        }

        final void ask(Document document, Settings settings, Inquiry.Kind kind, int count) {
            document.tools().inquire(new Inquiry(document.position(), kind, Set.of(), count));
            settings.set(Setting.ANALYSING, true);
        }
    }

    public static final class FifthMoves extends Inquiring {
        @Execute
        void run(Document document, Settings settings) {
            Setting<Integer> count = Setting.FIFTH_MOVES;
            String typed = Problems.askText(
                    TEXT.get("fifth.title"),
                    TEXT.get("fifth.prompt"),
                    settings.get(count).toString(),
                    text -> count.parser().apply(text.strip()) == null ? TEXT.get("fifth.range") : null);
            if (typed != null) {
                settings.set(count, Integer.valueOf(typed));
                ask(document, settings, Inquiry.Kind.FIFTH_MOVES, settings.get(count));
            }
        }
    }

    public static final class Balance extends Inquiring {
        @Execute
        void run(Document document, Settings settings, @Named(CommandParameter.ID) String moves) {
            ask(document, settings, Inquiry.Kind.BALANCE, Integer.parseInt(moves));
        }
    }
}
