package fivefold.workbench.moves;

import fivefold.workbench.desk.Document;
import org.eclipse.jface.viewers.ITreeContentProvider;
import org.jspecify.annotations.Nullable;

/** Gives a chapter's rows to the viewer. */
final class SheetContent implements ITreeContentProvider {
    @Override
    public Object[] getElements(Object document) {
        return SheetRow.topLevel(((Document) document).now().chapter()).toArray();
    }

    @Override
    public Object[] getChildren(Object row) {
        return ((SheetRow) row).folded().toArray();
    }

    @Override
    public @Nullable Object getParent(Object row) {
        return row instanceof SheetRow sheetRow ? sheetRow.foldedUnder() : null;
    }

    @Override
    public boolean hasChildren(Object row) {
        return ((SheetRow) row).hasFold();
    }
}
