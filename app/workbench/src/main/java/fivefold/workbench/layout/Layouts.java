package fivefold.workbench.layout;

import static java.util.Objects.requireNonNullElse;

import fivefold.session.layout.Pane;
import fivefold.session.layout.WindowLayout;
import fivefold.session.settings.Arrangement;
import fivefold.session.settings.Setting;
import fivefold.session.settings.Settings;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.eclipse.e4.ui.model.application.MApplication;
import org.eclipse.e4.ui.model.application.descriptor.basic.MPartDescriptor;
import org.eclipse.e4.ui.model.application.ui.MUIElement;
import org.eclipse.e4.ui.model.application.ui.advanced.MPerspective;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.e4.ui.model.application.ui.basic.MPartStack;
import org.eclipse.e4.ui.model.application.ui.basic.MTrimmedWindow;
import org.eclipse.e4.ui.model.application.ui.basic.MWindow;
import org.eclipse.e4.ui.workbench.IPresentationEngine;
import org.eclipse.e4.ui.workbench.modeling.EModelService;
import org.eclipse.e4.ui.workbench.modeling.EPartService;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;

/** Restores, stores and resets the arrangement of the window, and shows views in it. */
public final class Layouts {
    /** The stack that records are first opened in. */
    public static final String RECORD_STACK = "fivefold.stack.records";

    /** Tags a view that the Analysis perspective shows only when it is asked for. */
    private static final String ON_REQUEST = "fivefold.onRequest";

    /** Tags a view that needs more height than a stack of views has. It opens to the left of the board. */
    private static final String TALL = "fivefold.tall";

    private static final float TALL_SHARE = 0.35f;
    private static final int ROOMY_WIDTH = 1500;
    private static final int ROOMY_HEIGHT = 940;

    private final MApplication application;
    private final EModelService models;
    private final Settings settings;

    private final MWindow window;
    private final MPerspective perspective;
    private final HiddenViews hiddenViews;

    @Inject
    Layouts(MApplication application, EModelService models, Settings settings) {
        this.application = application;
        this.models = models;
        this.settings = settings;

        this.window = application.getChildren().get(0);
        this.perspective = models.findElements(window, null, MPerspective.class).get(0);
        this.hiddenViews = new HiddenViews(models, (MTrimmedWindow) window, perspective);
    }

    /** Fills the window before it is shown. */
    public void restore() {
        WindowLayout stored = WindowLayout.read(settings);
        WindowLayout layout = stored != null ? stored : new WindowLayout(List.of(firstFrame()), Set.of());
        place(window, layout.frames().get(0));
        arrange(layout);
    }

    /** Goes back to the standard arrangement. */
    public void reset() {
        replaceWith(new WindowLayout(List.of(firstFrame()), Set.of()));
    }

    /** The same with the stored arrangement of the perspective that is now chosen. The window stays where it is. */
    public void rearrange() {
        replaceWith(requireNonNullElse(WindowLayout.read(settings), new WindowLayout(List.of(firstFrame()), Set.of())));
    }

    private void replaceWith(WindowLayout layout) {
        showViews();
        restoreMaximized();
        for (MUIElement element : models.findElements(perspective, null, MUIElement.class)) {
            element.getTags().remove(IPresentationEngine.MINIMIZED);
        }
        arrange(layout);
    }

    public void store() {
        Set<String> seen = new HashSet<>();
        List<WindowLayout.Frame> frames = new ArrayList<>();
        Pane main = PaneModels.capture(perspective).retaining(seen::add);
        frames.add(frameOf(window, main == null ? new Pane.Split(1, true, List.of()) : main));
        for (MWindow torn : perspective.getWindows()) {
            Pane content = torn.isToBeRendered() ? PaneModels.capture(torn).retaining(seen::add) : null;
            if (content != null) {
                frames.add(frameOf(torn, content));
            }
        }
        new WindowLayout(frames, Set.copyOf(viewIds())).write(settings);
    }

    public List<MPartDescriptor> views() {
        return application.getDescriptors();
    }

    /** Brings a view to the front and gives it the focus, opening it if it was closed. */
    public void show(String id, EPartService parts) {
        showViews();
        MPart part = parts.findPart(id);
        if (part == null || !part.getParent().getTags().contains(IPresentationEngine.MAXIMIZED)) {
            restoreMaximized();
        }
        parts.showPart(part != null ? part : add(id, perspective), EPartService.PartState.ACTIVATE);
    }

    /** Leaves the window to a record, until {@link #showViews} or until the user asks for a view. */
    public void hideViewsBeside(MPart record) {
        hiddenViews.hideAllBut(record);
    }

    public void showViews() {
        hiddenViews.restore();
    }

    /** Gives a part's stack the whole window, or takes it back. */
    public void toggleMaximized(MPart part) {
        showViews();
        if (!restoreMaximized()) {
            part.getParent().getTags().remove(IPresentationEngine.MINIMIZED);
            part.getParent().getTags().add(IPresentationEngine.MAXIMIZED);
        }
    }

    /** Returns whether anything was maximised. */
    private boolean restoreMaximized() {
        List<MUIElement> maximized =
                models.findElements(perspective, null, MUIElement.class, List.of(IPresentationEngine.MAXIMIZED));
        maximized.forEach(element -> element.getTags().remove(IPresentationEngine.MAXIMIZED));
        return !maximized.isEmpty();
    }

    private void arrange(WindowLayout layout) {
        Set<String> placed = new HashSet<>();
        Predicate<String> usable =
                view -> (view.equals(Pane.RECORDS) || viewIds().contains(view)) && placed.add(view);
        Pane main = layout.frames().get(0).content().retaining(usable);
        Rearrangement change = new Rearrangement(models, perspective);
        change.fill(perspective, main == null ? new Pane.Tabs(1, List.of(), "") : main);
        for (WindowLayout.Frame frame :
                layout.frames().subList(1, layout.frames().size())) {
            Pane content = frame.content().retaining(usable);
            if (content != null) {
                MTrimmedWindow torn = models.createModelElement(MTrimmedWindow.class);

                place(torn, frame);
                perspective.getWindows().add(torn);
                change.fill(torn, content);
            }
        }
        change.finish();
        viewIds().stream()
                .filter(view -> !placed.contains(view) && !layout.known().contains(view))
                .filter(view -> settings.get(Setting.ARRANGEMENT) == Arrangement.ANALYSIS
                        && !models.getPartDescriptor(view).getTags().contains(ON_REQUEST))
                .forEach(view -> add(view, perspective.getChildren().get(0)));
    }

    /** Puts a view beside the one that its descriptor's category names, or else in the last stack. */
    private MPart add(String id, MUIElement within) {
        MPartDescriptor descriptor = models.getPartDescriptor(id);
        MUIElement neighbour = descriptor.getCategory() == null ? null : models.find(descriptor.getCategory(), within);
        List<MPartStack> stacks = models.findElements(within, null, MPartStack.class);
        MPart part = models.createPart(descriptor);
        if (descriptor.getTags().contains(TALL) && models.find(RECORD_STACK, within) instanceof MPartStack records) {
            MPartStack column = models.createModelElement(MPartStack.class);
            column.getChildren().add(part);
            models.insert(column, records, EModelService.LEFT_OF, TALL_SHARE);
        } else if (neighbour != null) {
            neighbour.getParent().getChildren().add(part);
        } else {
            stacks.get(stacks.size() - 1).getChildren().add(part);
        }
        return part;
    }

    private List<String> viewIds() {
        return views().stream().map(MPartDescriptor::getElementId).toList();
    }

    /** The whole of a small screen, or the middle of a large one. */
    private WindowLayout.Frame firstFrame() {
        Rectangle screen = Display.getCurrent().getPrimaryMonitor().getClientArea();
        int width = Math.min(screen.width, ROOMY_WIDTH);
        int height = Math.min(screen.height, ROOMY_HEIGHT);
        return new WindowLayout.Frame(
                screen.x + (screen.width - width) / 2,
                screen.y + (screen.height - height) / 2,
                width,
                height,
                width < ROOMY_WIDTH || height < ROOMY_HEIGHT,
                WindowLayout.of(settings.get(Setting.ARRANGEMENT)));
    }

    private static void place(MWindow target, WindowLayout.Frame frame) {
        target.setX(frame.x());
        target.setY(frame.y());
        target.setWidth(frame.width());
        target.setHeight(frame.height());
        if (frame.maximized()) {
            target.getTags().add(IPresentationEngine.WINDOW_MAXIMIZED_TAG);
        }
    }

    private static WindowLayout.Frame frameOf(MWindow source, Pane content) {
        boolean maximized = source.getWidget() instanceof Shell shell && shell.getMaximized();
        return new WindowLayout.Frame(
                source.getX(), source.getY(), source.getWidth(), source.getHeight(), maximized, content);
    }
}
