package fivefold.workbench.application;

import fivefold.game.text.Messages;
import fivefold.session.analysis.AnalysisService;
import fivefold.session.records.OpenRecords;
import fivefold.study.edit.Edit;
import fivefold.workbench.commands.Checkable;
import fivefold.workbench.ui.Icons;
import jakarta.inject.Inject;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.e4.core.services.events.IEventBroker;
import org.eclipse.e4.ui.model.application.MApplication;
import org.eclipse.e4.ui.model.application.commands.MCommand;
import org.eclipse.e4.ui.model.application.commands.MHandler;
import org.eclipse.e4.ui.model.application.ui.menu.ItemType;
import org.eclipse.e4.ui.model.application.ui.menu.MHandledItem;
import org.eclipse.e4.ui.model.application.ui.menu.MToolItem;
import org.eclipse.e4.ui.workbench.UIEvents;
import org.eclipse.e4.ui.workbench.modeling.EModelService;
import org.eclipse.swt.widgets.Display;
import org.jspecify.annotations.Nullable;

/** Keeps the menus and the toolbar in step with the open records: what is ticked, what is enabled, and what Undo would undo. */
final class ItemStates {
    private static final Messages TEXT = Messages.of(ItemStates.class);

    private final OpenRecords openRecords;
    private final IEventBroker events;
    private final Map<MCommand, MHandler> handlers = new HashMap<>();
    private final List<MHandledItem> items;

    @Inject
    ItemStates(
            MApplication application,
            EModelService models,
            IEventBroker events,
            OpenRecords openRecords,
            AnalysisService analysisService) {
        this.openRecords = openRecords;
        this.events = events;
        application.getHandlers().forEach(handler -> handlers.put(handler.getCommand(), handler));
        items = models.findElements(
                application, MHandledItem.class, EModelService.ANYWHERE | EModelService.IN_MAIN_MENU, item -> true);
        items.stream()
                .filter(MToolItem.class::isInstance)
                .map(MToolItem.class::cast)
                .forEach(Icons::fitToTheme);
        analysisService.changed().listen(this::refresh);
        // A click ticks an item before its command runs, and the command may decline.
        events.subscribe(
                UIEvents.Item.TOPIC_SELECTED, event -> Display.getCurrent().asyncExec(this::refresh));
        refresh();
    }

    private void refresh() {
        for (MHandledItem item : items) {
            MHandler handler = handlers.get(item.getCommand());
            if (item.getType() != ItemType.PUSH && handler != null && handler.getObject() instanceof Checkable state) {
                String value = item.getParameters().isEmpty()
                        ? ""
                        : item.getParameters().get(0).getValue();
                boolean checked = state.isChecked(value);
                if (item.isSelected() != checked) {
                    item.setSelected(checked);
                }
            } else if ("fivefold.item.undo".equals(item.getElementId())) {
                name(item, "undo", openRecords.active().nextUndo());
            } else if ("fivefold.item.redo".equals(item.getElementId())) {
                name(item, "redo", openRecords.active().nextRedo());
            }
        }
        events.send(UIEvents.REQUEST_ENABLEMENT_UPDATE_TOPIC, UIEvents.ALL_ELEMENT_ID);
    }

    private static void name(MHandledItem item, String verb, @Nullable Edit edit) {
        String label = TEXT.get(verb, edit == null ? "" : edit.label()).strip();
        if (!label.equals(item.getLabel())) {
            item.setLabel(label);
        }
    }
}
