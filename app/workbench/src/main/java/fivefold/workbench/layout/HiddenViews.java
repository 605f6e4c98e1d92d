package fivefold.workbench.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.eclipse.e4.ui.model.application.ui.MUIElement;
import org.eclipse.e4.ui.model.application.ui.SideValue;
import org.eclipse.e4.ui.model.application.ui.advanced.MPerspective;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.e4.ui.model.application.ui.basic.MPartSashContainer;
import org.eclipse.e4.ui.model.application.ui.basic.MPartStack;
import org.eclipse.e4.ui.model.application.ui.basic.MTrimmedWindow;
import org.eclipse.e4.ui.workbench.modeling.EModelService;

/**
 * Leaves the window to one stack of records, without views or the tool bar. They are only made invisible, which a stored
 * layout does not record, so neither a quit nor a crash can lose the user's own.
 */
final class HiddenViews {
    private final EModelService models;
    private final MTrimmedWindow window;
    private final MPerspective perspective;
    private final List<MUIElement> hidden = new ArrayList<>();

    HiddenViews(EModelService models, MTrimmedWindow window, MPerspective perspective) {
        this.models = models;
        this.window = window;
        this.perspective = perspective;
    }

    void hideAllBut(MPart record) {
        List<MUIElement> kept = Stream.<MUIElement>iterate(record, Objects::nonNull, MUIElement::getParent)
                .toList();
        if (kept.stream().anyMatch(hidden::contains)) {
            restore();
        }
        // Another stack is maximised, and without it the window would be empty.
        if (!kept.stream().allMatch(MUIElement::isVisible)) {
            return;
        }
        List<MUIElement> others = new ArrayList<>();
        for (MUIElement element : kept) {
            if (element instanceof MPartSashContainer sash) {
                others.addAll(sash.getChildren());
            }
        }
        // The stacks of an invisible sash would only lose their room, and still be reached by the keyboard.
        others.addAll(models.findElements(perspective.getChildren().get(0), null, MPartStack.class));
        others.addAll(perspective.getWindows());
        window.getTrimBars().stream()
                .filter(bar -> bar.getSide() == SideValue.TOP)
                .forEach(others::add);
        others.removeIf(element -> !element.isVisible() || kept.contains(element));
        hidden.addAll(others);
        others.forEach(element -> element.setVisible(false));
    }

    void restore() {
        hidden.forEach(element -> element.setVisible(true));
        hidden.clear();
    }
}
