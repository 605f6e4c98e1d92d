package fivefold.workbench.plugins;

import fivefold.game.text.Messages;
import fivefold.plugins.Plugin;
import fivefold.plugins.PluginHost;
import fivefold.session.plugins.Extensions;
import jakarta.inject.Inject;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.e4.core.services.events.IEventBroker;
import org.eclipse.e4.ui.model.application.MApplication;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.e4.ui.model.application.ui.basic.MWindow;
import org.eclipse.e4.ui.workbench.UIEvents;
import org.eclipse.e4.ui.workbench.modeling.EModelService;
import org.eclipse.e4.ui.workbench.modeling.EPartService;
import org.eclipse.swt.widgets.Display;
import org.osgi.framework.FrameworkUtil;

/** Closes the views of a plug-in that has gone, and switches off one whose view cannot be made. */
public final class PluginViews {
    private static final Messages TEXT = Messages.of(PluginViews.class);
    private static final String OWN = FrameworkUtil.getBundle(PluginViews.class).getSymbolicName();

    private final MApplication application;
    private final EModelService models;
    private final PluginHost host;

    @Inject
    PluginViews(MApplication application, EModelService models, IEventBroker events, Extensions extensions) {
        this.application = application;
        this.models = models;
        this.host = extensions.host();
        extensions.changed().listen(this::closeOrphans);
        events.subscribe(UIEvents.UIElement.TOPIC_WIDGET, event -> {
            if (event.getProperty(UIEvents.EventTags.ELEMENT) instanceof MPart part && !isOwn(part)) {
                Display.getCurrent().asyncExec(() -> check(part));
            }
        });
    }

    /** Eclipse leaves a part empty when its class is missing, or asks for what nobody has. */
    private void check(MPart part) {
        if (part.getWidget() != null && part.getObject() == null) {
            host.reject(bundleOf(part), TEXT.get("view.failed", part.getLocalizedLabel()));
        }
    }

    private void closeOrphans() {
        Set<String> running = host.plugins().stream().map(Plugin::bundle).collect(Collectors.toSet());
        for (MPart part : models.findElements(application, null, MPart.class)) {
            if (!isOwn(part) && !running.contains(bundleOf(part))) {
                MWindow window = models.getTopLevelWindowFor(part);
                if (window.getContext() != null) {
                    window.getContext().get(EPartService.class).hidePart(part, true);
                }
                models.deleteModelElement(part);
            }
        }
    }

    private static boolean isOwn(MPart part) {
        return bundleOf(part).equals(OWN);
    }

    private static String bundleOf(MPart part) {
        return String.valueOf(part.getContributionURI()).replaceFirst("^bundleclass://([^/]*)/.*", "$1");
    }
}
