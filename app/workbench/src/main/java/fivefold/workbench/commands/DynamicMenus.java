package fivefold.workbench.commands;

import fivefold.game.overlay.BoardOverlay;
import fivefold.game.text.Messages;
import fivefold.session.board.Overlays;
import fivefold.session.files.RecentFiles;
import fivefold.session.files.Samples;
import fivefold.workbench.layout.Layouts;
import fivefold.workbench.ui.Widgets;
import jakarta.inject.Inject;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.e4.ui.di.AboutToShow;
import org.eclipse.e4.ui.model.application.MApplication;
import org.eclipse.e4.ui.model.application.commands.MParameter;
import org.eclipse.e4.ui.model.application.descriptor.basic.MPartDescriptor;
import org.eclipse.e4.ui.model.application.ui.menu.ItemType;
import org.eclipse.e4.ui.model.application.ui.menu.MHandledMenuItem;
import org.eclipse.e4.ui.model.application.ui.menu.MMenuElement;
import org.eclipse.e4.ui.workbench.modeling.EModelService;

/** The menu items that are made each time their menu opens. */
public final class DynamicMenus {
    private static final Messages TEXT = Messages.of(DynamicMenus.class);

    private DynamicMenus() {}

    /** Makes items that run a command with a value. */
    public abstract static class Listing {
        private final MApplication application;
        private final EModelService models;

        Listing(MApplication application, EModelService models) {
            this.application = application;
            this.models = models;
        }

        /** One of several items, of which that with the chosen value is ticked. */
        final MHandledMenuItem choice(String label, String command, String value, String chosen) {
            MHandledMenuItem item = item(label, command, value);
            item.setType(ItemType.CHECK);
            item.setSelected(value.equals(chosen));
            return item;
        }

        final MHandledMenuItem item(String label, String command, String value) {
            MParameter parameter = models.createModelElement(MParameter.class);
            parameter.setName(CommandParameter.ID);
            parameter.setValue(value);
            MHandledMenuItem item = models.createModelElement(MHandledMenuItem.class);
            item.setLabel(Widgets.label(label));
            item.setCommand(application.getCommand("fivefold." + command));
            item.getParameters().add(parameter);
            return item;
        }
    }

    public static final class Recent extends Listing {
        @Inject
        Recent(MApplication application, EModelService models) {
            super(application, models);
        }

        @AboutToShow
        void fill(List<MMenuElement> items, RecentFiles recent) {
            for (Path file : recent.list()) {
                items.add(
                        item(TEXT.get("recent", file.getFileName(), file.getParent()), "openRecent", file.toString()));
            }
        }
    }

    public static final class SampleRecords extends Listing {
        @Inject
        SampleRecords(MApplication application, EModelService models) {
            super(application, models);
        }

        @AboutToShow
        void fill(List<MMenuElement> items, Samples samples) {
            samples.list().forEach(file -> items.add(item(Samples.titleOf(file), "openSample", file.toString())));
        }
    }

    public static final class CourseLessons extends Listing {
        @Inject
        CourseLessons(MApplication application, EModelService models) {
            super(application, models);
        }

        @AboutToShow
        void fill(List<MMenuElement> items, Samples samples) {
            samples.course().forEach(file -> items.add(item(Samples.titleOf(file), "takeSample", file.toString())));
        }
    }

    public static final class BoardLayers extends Listing {
        @Inject
        BoardLayers(MApplication application, EModelService models) {
            super(application, models);
        }

        @AboutToShow
        void fill(List<MMenuElement> items, Overlays layers) {
            for (BoardOverlay overlay : layers.installed()) {
                MHandledMenuItem item = item(overlay.title(), "layer", overlay.id());
                item.setType(ItemType.CHECK);
                item.setSelected(layers.isOn(overlay.id()));
                items.add(item);
            }
        }
    }

    public static final class Views extends Listing {
        @Inject
        Views(MApplication application, EModelService models) {
            super(application, models);
        }

        @AboutToShow
        void fill(List<MMenuElement> items, Layouts layouts) {
            for (MPartDescriptor view : layouts.views()) {
                items.add(item(view.getLocalizedLabel(), "showView", view.getElementId()));
            }
        }
    }
}
