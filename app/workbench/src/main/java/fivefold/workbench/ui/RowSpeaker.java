package fivefold.workbench.ui;

import java.util.stream.IntStream;
import org.eclipse.swt.accessibility.ACC;
import org.eclipse.swt.accessibility.AccessibleControlAdapter;
import org.eclipse.swt.accessibility.AccessibleControlEvent;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.graphics.Rectangle;

/** Presents a {@link RowList} to a screen reader as a list with an item for each row. */
final class RowSpeaker extends AccessibleControlAdapter {
    private final RowList list;

    RowSpeaker(RowList list) {
        this.list = list;
        list.getAccessible().addAccessibleControlListener(this);
        list.getAccessible().addAccessibleListener(AccessibleListener.getNameAdapter(event -> {
            if (isRow(event.childID)) {
                event.result = String.join(" ", list.row(event.childID).cells());
            }
        }));
    }

    void selected(int index) {
        if (isRow(index) && list.isFocusControl()) {
            list.getAccessible().setFocus(index);
        }
    }

    @Override
    public void getRole(AccessibleControlEvent event) {
        event.detail = isRow(event.childID) ? ACC.ROLE_LISTITEM : ACC.ROLE_LIST;
    }

    @Override
    public void getChildCount(AccessibleControlEvent event) {
        event.detail = list.rowCount();
    }

    @Override
    public void getChildren(AccessibleControlEvent event) {
        event.children = IntStream.range(0, list.rowCount()).boxed().toArray();
    }

    @Override
    public void getSelection(AccessibleControlEvent event) {
        event.childID = isRow(list.selection()) ? list.selection() : ACC.CHILDID_NONE;
    }

    @Override
    public void getLocation(AccessibleControlEvent event) {
        Rectangle inside = isRow(event.childID) ? list.boundsOf(event.childID) : list.getClientArea();
        Rectangle area = list.getDisplay().map(list, null, inside);
        event.x = area.x;
        event.y = area.y;
        event.width = area.width;
        event.height = area.height;
    }

    private boolean isRow(int child) {
        return child >= 0 && child < list.rowCount();
    }
}
