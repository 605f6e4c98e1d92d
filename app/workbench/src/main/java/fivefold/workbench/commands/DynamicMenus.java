package fivefold.workbench.commands;

import fivefold.coach.puzzles.PuzzleTheme;
import fivefold.game.overlay.BoardOverlay;
import fivefold.game.text.Ids;
import fivefold.game.text.Messages;
import fivefold.session.board.Overlays;
import fivefold.session.files.RecentFiles;
import fivefold.session.files.Samples;
import fivefold.workbench.layout.Layouts;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.e4.ui.di.AboutToShow;
import org.eclipse.e4.ui.model.application.descriptor.basic.MPartDescriptor;
import org.eclipse.e4.ui.model.application.ui.menu.MMenuElement;

/** The menu items that are made each time their menu opens. */
public final class DynamicMenus {
    private static final Messages TEXT = Messages.of(DynamicMenus.class);

    private DynamicMenus() {}

    public static final class Recent {
        @AboutToShow
        void fill(List<MMenuElement> items, MenuItems make, RecentFiles recent) {
            for (Path file : recent.list()) {
                items.add(make.plain(
                        TEXT.get("recent", file.getFileName(), file.getParent()), "openRecent", file.toString()));
            }
        }
    }

    public static final class SampleRecords {
        @AboutToShow
        void fill(List<MMenuElement> items, MenuItems make, Samples samples) {
            samples.list().forEach(file -> items.add(make.plain(Samples.titleOf(file), "openSample", file.toString())));
        }
    }

    public static final class CourseLessons {
        @AboutToShow
        void fill(List<MMenuElement> items, MenuItems make, Samples samples) {
            samples.course()
                    .forEach(file -> items.add(make.plain(Samples.titleOf(file), "takeSample", file.toString())));
        }
    }

    public static final class PuzzleThemes {
        @AboutToShow
        void fill(List<MMenuElement> items, MenuItems make) {
            PuzzleTheme.proven().forEach(theme -> items.add(make.plain(theme.title(), "puzzles", Ids.of(theme))));
        }
    }

    public static final class BoardLayers {
        @AboutToShow
        void fill(List<MMenuElement> items, MenuItems make, Overlays overlays) {
            for (BoardOverlay overlay : overlays.installed()) {
                items.add(make.checkable(overlay.title(), "layer", overlay.id(), overlays.isOn(overlay.id())));
            }
        }
    }

    public static final class Views {
        @AboutToShow
        void fill(List<MMenuElement> items, MenuItems make, Layouts layouts) {
            for (MPartDescriptor view : layouts.views()) {
                items.add(make.plain(view.getLocalizedLabel(), "showView", view.getElementId()));
            }
        }
    }
}
