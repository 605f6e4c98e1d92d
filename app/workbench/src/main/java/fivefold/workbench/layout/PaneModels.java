package fivefold.workbench.layout;

import fivefold.session.layout.Pane;
import java.util.List;
import java.util.Objects;
import org.eclipse.e4.ui.model.application.ui.MElementContainer;
import org.eclipse.e4.ui.model.application.ui.MUIElement;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.e4.ui.model.application.ui.basic.MPartSashContainer;
import org.eclipse.e4.ui.model.application.ui.basic.MPartStack;

/** Turns Eclipse's model elements into panes. */
final class PaneModels {
    private static final int DEFAULT_WEIGHT = 5000;

    private PaneModels() {}

    /** What is showing in an element, minimised or not. */
    static Pane capture(MUIElement element) {
        String data = Objects.toString(element.getContainerData(), "");
        int weight = data.matches("[1-9]\\d{0,5}") ? Integer.parseInt(data) : DEFAULT_WEIGHT;
        if (element instanceof MPart part) {
            return new Pane.Tabs(weight, List.of(name(part)), name(part));
        }
        List<? extends MUIElement> children = element instanceof MElementContainer<?> container
                ? container.getChildren().stream()
                        .filter(MUIElement::isToBeRendered)
                        .toList()
                : List.of();
        if (element instanceof MPartStack stack) {
            MUIElement front = stack.getSelectedElement();
            return new Pane.Tabs(
                    weight, children.stream().map(PaneModels::name).toList(), front == null ? "" : name(front));
        }
        if (children.size() == 1 && !(element instanceof MPartSashContainer)) {
            return capture(children.get(0));
        }
        boolean horizontal = element instanceof MPartSashContainer sash && sash.isHorizontal();
        return new Pane.Split(
                weight, horizontal, children.stream().map(PaneModels::capture).toList());
    }

    /** A view's identifier, or {@link Pane#RECORDS}. */
    static String name(MUIElement part) {
        return part.getTransientData().containsKey(RecordTab.DOCUMENT)
                ? Pane.RECORDS
                : Objects.toString(part.getElementId(), "");
    }
}
