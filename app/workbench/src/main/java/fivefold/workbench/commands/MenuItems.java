package fivefold.workbench.commands;

import fivefold.workbench.ui.Widgets;
import jakarta.inject.Inject;
import org.eclipse.e4.core.di.annotations.Creatable;
import org.eclipse.e4.ui.model.application.MApplication;
import org.eclipse.e4.ui.model.application.commands.MParameter;
import org.eclipse.e4.ui.model.application.ui.menu.ItemType;
import org.eclipse.e4.ui.model.application.ui.menu.MHandledMenuItem;
import org.eclipse.e4.ui.workbench.modeling.EModelService;

/** Makes menu items that run a command with a value. */
@Creatable
record MenuItems(MApplication application, EModelService models) {
    @Inject
    MenuItems {}

    MHandledMenuItem plain(String label, String command, String value) {
        MParameter parameter = models.createModelElement(MParameter.class);
        parameter.setName(CommandParameter.ID);
        parameter.setValue(value);

        MHandledMenuItem item = models.createModelElement(MHandledMenuItem.class);
        item.setLabel(Widgets.label(label));
        item.setCommand(application.getCommand("fivefold." + command));
        item.getParameters().add(parameter);
        return item;
    }

    MHandledMenuItem checkable(String label, String command, String value, boolean checked) {
        MHandledMenuItem item = plain(label, command, value);
        item.setType(ItemType.CHECK);
        item.setSelected(checked);
        return item;
    }
}
