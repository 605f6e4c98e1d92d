package fivefold.workbench.layout;

import fivefold.session.layout.Pane;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.e4.ui.model.application.ui.MElementContainer;
import org.eclipse.e4.ui.model.application.ui.MUIElement;
import org.eclipse.e4.ui.model.application.ui.advanced.MPerspective;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.e4.ui.model.application.ui.basic.MPartSashContainer;
import org.eclipse.e4.ui.model.application.ui.basic.MPartStack;
import org.eclipse.e4.ui.model.application.ui.basic.MStackElement;
import org.eclipse.e4.ui.workbench.IPresentationEngine;
import org.eclipse.e4.ui.workbench.modeling.EModelService;
import org.eclipse.swt.widgets.Display;

/**
 * Gives a perspective another layout. Making and destroying widgets is slow, so every sash, stack and part that both
 * layouts have is kept, and the other views come and go one at a time, with the user's input in between.
 */
final class Rearrangement {

    private final EModelService models;
    private final MPerspective perspective;
    private final Map<String, List<MPart>> unplaced;
    private final List<MUIElement> spare = new ArrayList<>();
    private final Deque<Runnable> later = new ArrayDeque<>();

    Rearrangement(EModelService models, MPerspective perspective) {
        this.models = models;
        this.perspective = perspective;
        this.unplaced = models.findElements(perspective, null, MPart.class).stream()
                .collect(Collectors.groupingBy(PaneModels::name, HashMap::new, Collectors.toList()));
        spare.addAll(perspective.getWindows());
        // Those in front go last, or each would bring a neighbour to the front, and so have its widgets made.
        unplaced.entrySet().stream()
                .filter(view -> !view.getKey().equals(Pane.RECORDS))
                .flatMap(view -> view.getValue().stream())
                .sorted(Comparator.comparing(
                        part -> part.equals(part.getParent().getSelectedElement())))
                .forEach(Rearrangement::detach);
    }

    /** Makes a pane the whole content of the perspective, or of a window of its own. */
    void fill(MElementContainer<?> frame, Pane content) {
        fill(frame, List.of(content));
    }

    /** Deletes what has found no place. That comes last, since an empty perspective would close itself. */
    void finish() {
        spare.forEach(models::deleteModelElement);
        perspective.setSelectedElement(perspective.getChildren().get(0));
        unplaced.values().stream()
                .flatMap(List::stream)
                .filter(part -> part.getContext() != null)
                .forEach(part -> later.add(() ->
                        perspective.getContext().get(IPresentationEngine.class).removeGui(part)));
        goOnSoon();
    }

    private void goOnSoon() {
        if (!later.isEmpty()) {
            Display.getCurrent().asyncExec(() -> {
                if (perspective.getContext() != null) {
                    later.remove().run();
                    goOnSoon();
                }
            });
        }
    }

    private void fill(MElementContainer<?> container, List<Pane> panes) {
        List<MUIElement> children = childrenOf(container);
        int index = 0;
        for (Pane pane : panes) {
            int found = IntStream.range(index, children.size())
                    .filter(at -> fits(children.get(at), pane))
                    .findFirst()
                    .orElse(-1);
            MUIElement element = found < 0 ? keptOrNew(pane) : children.get(found);
            element.setContainerData(Integer.toString(pane.weight()));
            if (found < 0) {
                index -= children.remove(element) ? 1 : 0;
                children.add(index, element);
            } else {
                spare.addAll(children.subList(index, found));
                index = found;
            }
            element.setToBeRendered(true);
            if (pane instanceof Pane.Split split) {
                fill((MPartSashContainer) element, split.parts());
            } else {
                fill((MPartStack) element, (Pane.Tabs) pane);
            }
            index = children.indexOf(element) + 1;
        }
        spare.addAll(children.subList(index, children.size()));
    }

    private void fill(MPartStack stack, Pane.Tabs tabs) {
        List<MStackElement> children = stack.getChildren();
        int index = 0;
        for (String view : tabs.views()) {
            for (MPart part : partsOf(view)) {
                if (children.indexOf(part) != index) {
                    detach(part);
                    children.add(index, part);
                }
                index++;
                part.setToBeRendered(true);
                if (view.equals(tabs.front()) && !view.equals(Pane.RECORDS)) {
                    bringToFront(part, stack);
                }
            }
        }
    }

    private void bringToFront(MPart part, MPartStack stack) {
        if (part.getWidget() != null || stack.getWidget() == null) {
            stack.setSelectedElement(part);
        } else {
            later.add(() -> {
                if (stack.getSelectedElement() == null && stack.getChildren().contains(part) && part.isToBeRendered()) {
                    stack.setSelectedElement(part);
                }
            });
        }
    }

    private static void detach(MPart part) {
        if (part.getParent() != null) {
            part.getParent().getChildren().remove(part);
        }
    }

    private List<MPart> partsOf(String view) {
        List<MPart> kept = unplaced.remove(view);
        if (kept != null) {
            return kept;
        }
        return view.equals(Pane.RECORDS) ? List.of() : List.of(models.createPart(models.getPartDescriptor(view)));
    }

    private static boolean fits(MUIElement element, Pane pane) {
        if (pane instanceof Pane.Split split) {
            return element instanceof MPartSashContainer sash && sash.isHorizontal() == split.horizontal();
        }
        return element instanceof MPartStack
                && Layouts.RECORD_STACK.equals(element.getElementId())
                        == pane.views().contains(Pane.RECORDS);
    }

    /** The records' stack moves as a whole. Moving its tabs into another would cost as much for each as making it. */
    private MUIElement keptOrNew(Pane pane) {
        if (pane instanceof Pane.Tabs
                && pane.views().contains(Pane.RECORDS)
                && models.find(Layouts.RECORD_STACK, perspective) instanceof MPartStack records) {
            spare.remove(records);
            return records;
        }
        return make(pane);
    }

    private MUIElement make(Pane pane) {
        if (pane instanceof Pane.Split split) {
            MPartSashContainer sash = models.createModelElement(MPartSashContainer.class);
            sash.setHorizontal(split.horizontal());
            return sash;
        }
        MPartStack stack = models.createModelElement(MPartStack.class);
        if (pane.views().contains(Pane.RECORDS)) {
            stack.setElementId(Layouts.RECORD_STACK);
        }
        return stack;
    }

    @SuppressWarnings("unchecked") // a window, a perspective and a sash all take sashes and stacks
    private static List<MUIElement> childrenOf(MElementContainer<?> container) {
        return (List<MUIElement>) container.getChildren();
    }
}
