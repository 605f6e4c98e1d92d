package fivefold.workbench.menus;

import fivefold.session.help.MenuEntry;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.core.commands.ParameterizedCommand;
import org.eclipse.e4.core.commands.ECommandService;
import org.eclipse.e4.core.commands.EHandlerService;
import org.eclipse.e4.core.contexts.ContextInjectionFactory;
import org.eclipse.e4.core.contexts.EclipseContextFactory;
import org.eclipse.e4.core.contexts.IEclipseContext;
import org.eclipse.e4.core.di.annotations.Creatable;
import org.eclipse.e4.core.services.contributions.IContributionFactory;
import org.eclipse.e4.ui.di.AboutToShow;
import org.eclipse.e4.ui.model.application.MApplication;
import org.eclipse.e4.ui.model.application.commands.MParameter;
import org.eclipse.e4.ui.model.application.ui.basic.MWindow;
import org.eclipse.e4.ui.model.application.ui.menu.MDynamicMenuContribution;
import org.eclipse.e4.ui.model.application.ui.menu.MHandledMenuItem;
import org.eclipse.e4.ui.model.application.ui.menu.MMenu;
import org.eclipse.e4.ui.model.application.ui.menu.MMenuElement;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.bindings.keys.KeySequence;
import org.eclipse.jface.bindings.keys.ParseException;
import org.eclipse.swt.widgets.Display;

/** Reads the main menu into a list, with the items that are made on opening and those that plug-ins have added. */
@Creatable
public final class MainMenu {
    private final MApplication application;
    private final MWindow window;
    private final IContributionFactory contributions;

    @Inject
    MainMenu(MApplication application, IContributionFactory contributions) {
        this.application = application;
        this.window = application.getChildren().get(0);
        this.contributions = contributions;
    }

    /** Lets the user find a command by typing, and runs it. */
    public void findCommand() {
        MenuEntry chosen = CommandFinder.ask(entries());
        if (chosen != null) {
            // Once the window has the focus back, since a command may act on the part that has it.
            Display.getCurrent().asyncExec(chosen.action());
        }
    }

    public void showKeys() {
        new KeyReference(entries()).open();
    }

    private List<MenuEntry> entries() {
        List<MenuEntry> entries = new ArrayList<>();
        collect(window.getMainMenu().getChildren(), "", entries);
        // A menu that has been open may still hold the items that were made for it.
        Set<List<String>> seen = new HashSet<>();
        return entries.stream()
                .filter(entry -> seen.add(List.of(entry.menu(), entry.label())))
                .toList();
    }

    private void collect(List<MMenuElement> elements, String path, List<MenuEntry> entries) {
        for (MMenuElement element : elements) {
            if (element instanceof MMenu menu) {
                collect(menu.getChildren(), (path.isEmpty() ? "" : path + " › ") + labelOf(menu), entries);
            } else if (element instanceof MDynamicMenuContribution listing) {
                collect(itemsOf(listing), path, entries);
            } else if (element instanceof MHandledMenuItem item && item.getCommand() != null && item.isVisible()) {
                ParameterizedCommand command = context()
                        .get(ECommandService.class)
                        .createCommand(item.getCommand().getElementId(), valuesOf(item.getParameters()));
                entries.add(new MenuEntry(
                        labelOf(item),
                        path,
                        keysOf(item),
                        handlers().canExecute(command),
                        () -> handlers().executeHandler(command)));
            }
        }
    }

    private List<MMenuElement> itemsOf(MDynamicMenuContribution listing) {
        if (listing.getObject() == null) {
            listing.setObject(contributions.create(listing.getContributionURI(), window.getContext()));
        }
        List<MMenuElement> items = new ArrayList<>();
        IEclipseContext arguments = EclipseContextFactory.create();
        try {
            arguments.set(List.class, items);
            ContextInjectionFactory.invoke(listing.getObject(), AboutToShow.class, context(), arguments, null);
        } finally {
            arguments.dispose();
        }
        return items;
    }

    private String keysOf(MHandledMenuItem item) {
        return application.getBindingTables().stream()
                .flatMap(table -> table.getBindings().stream())
                .filter(binding -> item.getCommand().equals(binding.getCommand())
                        && valuesOf(binding.getParameters()).equals(valuesOf(item.getParameters())))
                .map(binding -> shown(binding.getKeySequence()))
                .collect(Collectors.joining(", "));
    }

    private static String shown(String keys) {
        try {
            return KeySequence.getInstance(keys).format();
        } catch (ParseException malformed) {
            return keys;
        }
    }

    private static Map<String, Object> valuesOf(List<MParameter> parameters) {
        return parameters.stream().collect(Collectors.toMap(MParameter::getName, MParameter::getValue));
    }

    /** An item that is in no menu yet has nobody to translate it, and needs nobody. */
    private static String labelOf(MMenuElement element) {
        String label = element.getParent() == null ? element.getLabel() : element.getLocalizedLabel();
        return Action.removeMnemonics(Objects.toString(label, "")).strip();
    }

    private EHandlerService handlers() {
        return context().get(EHandlerService.class);
    }

    private IEclipseContext context() {
        return window.getContext().getActiveLeaf();
    }
}
