package fivefold.workbench.shell;

import static java.util.Objects.requireNonNull;

import fivefold.session.records.Document;
import fivefold.session.records.HomeTab;
import fivefold.session.records.OpenRecords;
import fivefold.session.tasks.Pending;
import fivefold.workbench.layout.Layouts;
import fivefold.workbench.layout.RecordTab;
import fivefold.workbench.ui.Widgets;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.eclipse.e4.core.services.events.IEventBroker;
import org.eclipse.e4.ui.model.application.MApplication;
import org.eclipse.e4.ui.model.application.ui.MElementContainer;
import org.eclipse.e4.ui.model.application.ui.MUIElement;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.e4.ui.model.application.ui.basic.MWindow;
import org.eclipse.e4.ui.workbench.UIEvents;
import org.eclipse.e4.ui.workbench.modeling.EModelService;
import org.eclipse.e4.ui.workbench.modeling.EPartService;
import org.jspecify.annotations.Nullable;
import org.osgi.service.event.Event;

/** Keeps one part for each open record, and tells the session when the user picks or closes a tab. */
public final class RecordTabs {
    private final OpenRecords openRecords;
    private final MWindow window;
    private final EModelService models;
    private final IEventBroker events;
    private final Layouts layouts;
    private final Map<Document, MPart> tabs = new LinkedHashMap<>();
    /** Records that stay open, even if Eclipse closes their tabs, until it is known whether they were saved. */
    private final List<Document> beingSaved = new ArrayList<>();

    private @Nullable Document front;

    /** The tab that the views last made room for. The user may have brought them back since. */
    private @Nullable MPart alone;

    /** Set while the parts are being changed to match the open records, when Eclipse's events are only echoes. */
    private boolean mirroring;

    @Inject
    RecordTabs(
            OpenRecords openRecords,
            MApplication application,
            EModelService models,
            IEventBroker events,
            Layouts layouts) {
        this.layouts = layouts;
        this.openRecords = openRecords;
        this.window = application.getChildren().get(0);
        this.models = models;
        this.events = events;
    }

    public void start() {
        mirror();
        openRecords.changed().listen(this::mirror);
        events.subscribe(UIEvents.UILifeCycle.ACTIVATE, this::picked);
        events.subscribe(UIEvents.UILifeCycle.BRINGTOTOP, this::picked);
        events.subscribe(UIEvents.UIElement.TOPIC_TOBERENDERED, event -> {
            Document document = documentOf(event.getProperty(UIEvents.EventTags.ELEMENT));
            if (document != null
                    && !mirroring
                    && Boolean.FALSE.equals(event.getProperty(UIEvents.EventTags.NEW_VALUE))) {
                release(document);
                if (beingSaved.contains(document)) {
                    mirror();
                } else {
                    openRecords.close(document);
                }
            }
        });
    }

    /** Runs a change of layout, during which a tab that comes to the front was not picked by the user. */
    public void keepDuring(Runnable change) {
        mirroring = true;
        try {
            // The part with the keyboard may be about to go.
            focusBoard();
            change.run();
        } finally {
            mirroring = false;
        }
    }

    /** Without an agreement the records stay, and get their tabs back. */
    void closeOnceAgreed(List<Document> documents, Pending<?> agreed) {
        beingSaved.addAll(documents);
        agreed.onResult(yes -> documents.forEach(openRecords::close)).onEnd(() -> {
            documents.forEach(beingSaved::remove);
            mirror();
        });
    }

    public RecordTab focusBoard() {
        MPart part = requireNonNull(tabs.get(openRecords.active()));
        parts().activate(part);
        RecordTab board = (RecordTab) part.getObject();
        board.focus();
        return board;
    }

    static @Nullable Document documentOf(@Nullable Object element) {
        return element instanceof MPart part
                ? (Document) part.getTransientData().get(RecordTab.DOCUMENT)
                : null;
    }

    private void picked(Event event) {
        Document document = documentOf(event.getProperty(UIEvents.EventTags.ELEMENT));
        if (document != null && !mirroring) {
            openRecords.activate(document);
        }
    }

    private void mirror() {
        if (mirroring) {
            return;
        }
        mirroring = true;
        try {
            openRecords.documents().stream()
                    .filter(document -> !beingSaved.contains(document) || document.equals(openRecords.active()))
                    .forEach(document -> label(tabs.computeIfAbsent(document, this::createTab), document));
            if (!openRecords.active().equals(front)) {
                bringToFront(openRecords.active());
            }
            makeRoom(openRecords.active());
            for (Document document : List.copyOf(tabs.keySet())) {
                if (!openRecords.documents().contains(document)) {
                    models.deleteModelElement(tabs.get(document));
                    release(document);
                }
            }
        } finally {
            mirroring = false;
        }
    }

    /** Eclipse's history of activations keeps deleted parts, which must not keep a library in memory. */
    private void release(Document document) {
        front = document.equals(front) ? null : front;
        MPart part = tabs.remove(document);
        if (part != null) {
            part.getTransientData().remove(RecordTab.DOCUMENT);
        }
    }

    /** A practice and the Learn home have the window to themselves. */
    private void makeRoom(Document document) {
        MPart wanted = document.mode().hidesStudy() ? tabs.get(document) : null;
        if (wanted == null) {
            layouts.showViews();
        } else if (!wanted.equals(alone)) {
            layouts.hideViewsBeside(wanted);
        }
        alone = wanted;
    }

    private void bringToFront(Document document) {
        front = document;
        MPart part = requireNonNull(tabs.get(document));
        part.getParent().setSelectedElement(part);
        if (window.getWidget() != null) {
            parts().activate(part);
        }
    }

    private MPart createTab(Document document) {
        MPart part = models.createModelElement(MPart.class);
        part.setElementId("fivefold.record");
        part.setContributionURI(HomeTab.is(document) ? RecordTab.HOME_CLASS_URI : RecordTab.CLASS_URI);
        part.setCloseable(true);
        part.setIconURI("platform:/plugin/fivefold.workbench/icons/board.svg");
        part.getTags().add(EPartService.REMOVE_ON_HIDE_TAG);
        part.getTransientData().put(RecordTab.DOCUMENT, document);
        label(part, document);
        stack().getChildren().add(part);
        return part;
    }

    /** The stack of the record in front, wherever the user has dragged that. */
    private MElementContainer<MUIElement> stack() {
        MPart last = models.findElements(window, null, MPart.class).stream()
                .filter(part -> front != null && front.equals(documentOf(part)))
                .findFirst()
                .orElse(null);
        if (last != null) {
            return last.getParent();
        }
        @SuppressWarnings("unchecked") // Eclipse's model has no typed way to a container
        MElementContainer<MUIElement> first = (MElementContainer<MUIElement>) models.find(Layouts.RECORD_STACK, window);
        return first;
    }

    private static void label(MPart part, Document document) {
        String name = Widgets.label(document.name());
        String tip = Widgets.label(Objects.toString(document.file().path(), document.name()));
        if (!name.equals(part.getLabel()) || !tip.equals(part.getTooltip())) {
            part.setLabel(name);
            part.setTooltip(tip);
        }
        if (part.isDirty() != document.isDirty()) {
            part.setDirty(document.isDirty());
        }
    }

    private EPartService parts() {
        return window.getContext().get(EPartService.class);
    }
}
