package fivefold.workbench.lan;

import static java.util.Objects.requireNonNull;

import fivefold.game.text.Messages;
import fivefold.session.lan.LanService;
import fivefold.session.lan.RoomMembership;
import fivefold.web.QrCode;
import fivefold.workbench.ui.Forms;
import fivefold.workbench.ui.Problems;
import fivefold.workbench.ui.Widgets;
import java.net.URI;
import java.util.List;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;

/** The QR code and the address of a class, large enough for a projector, and who has come in. It closes with the class. */
final class InvitationWindow {
    private static final Messages TEXT = Messages.of(InvitationWindow.class);
    private static final int ADDRESS_POINTS = 16;

    private final Canvas canvas;
    private final Label address;
    private QrCode code;

    InvitationWindow(LanService lanService, RoomMembership membership) {
        Shell shell = new Shell(requireNonNull(Problems.parent()), SWT.SHELL_TRIM);
        shell.setText(TEXT.get("invitation.title"));
        GridLayoutFactory.fillDefaults().margins(16, 12).spacing(0, 8).applyTo(shell);
        List<String> links = membership.links();
        code = new QrCode(links.get(0));
        line(shell, "invitation-scan").setText(TEXT.get("invitation.scan"));
        canvas = Widgets.name(new Canvas(shell, SWT.DOUBLE_BUFFERED), "invitation-qr", TEXT.get("qr"));
        GridDataFactory.fillDefaults().grab(true, true).hint(0, 0).applyTo(canvas);
        canvas.addListener(SWT.Paint, event -> paint(event.gc));
        address = line(shell, "invitation-address");
        address.setFont(Widgets.font(ADDRESS_POINTS, false));
        if (links.size() > 1) {
            Combo networks =
                    Widgets.name(new Combo(shell, SWT.READ_ONLY), "invitation-network", TEXT.get("invitation.network"));
            links.forEach(link -> networks.add(
                    TEXT.get("invitation.networkOf", URI.create(link).getHost())));
            networks.select(0);
            networks.addListener(SWT.Selection, event -> show(links.get(networks.getSelectionIndex()), membership));
            GridDataFactory.swtDefaults().align(SWT.CENTER, SWT.CENTER).applyTo(networks);
        }
        show(links.get(0), membership);
        Label arrived = line(shell, "invitation-arrived");
        Button close = Forms.button(shell, "invitation-close", TEXT.get("close"), shell::close);
        GridDataFactory.swtDefaults().align(SWT.END, SWT.CENTER).applyTo(close);
        Runnable refresh = () -> {
            if (membership.equals(lanService.membership())) {
                Widgets.setText(arrived, membership.overview().arrivals());
            } else {
                shell.dispose();
            }
        };
        Widgets.listen(shell, lanService.changed(), refresh);
        refresh.run();
        Rectangle screen = shell.getParent().getMonitor().getClientArea();
        int height = screen.height * 4 / 5;
        shell.setBounds(screen.x + (screen.width - height) / 2, screen.y + screen.height / 12, height, height);
        shell.setDefaultButton(close);
        shell.open();
    }

    private void show(String link, RoomMembership membership) {
        code = new QrCode(link);
        canvas.redraw();
        Widgets.setText(
                address, TEXT.get("invitation.type", URI.create(link).getAuthority(), membership.browserCode()));
    }

    /** Black on white in any theme, and in whole pixels, or a camera would not read it. */
    private void paint(GC gc) {
        Rectangle room = canvas.getClientArea();
        int cell = Math.max(1, Math.min(room.width, room.height) / code.size());
        int side = cell * code.size();
        int left = (room.width - side) / 2;
        int top = (room.height - side) / 2;
        gc.setBackground(canvas.getDisplay().getSystemColor(SWT.COLOR_WHITE));
        gc.fillRectangle(left, top, side, side);
        gc.setBackground(canvas.getDisplay().getSystemColor(SWT.COLOR_BLACK));
        for (int row = 0; row < code.size(); row++) {
            for (int column = 0; column < code.size(); column++) {
                if (code.isDark(column, row)) {
                    gc.fillRectangle(left + column * cell, top + row * cell, cell, cell);
                }
            }
        }
    }

    private static Label line(Shell shell, String id) {
        Label label = Forms.paragraph(shell, id, "");
        label.setAlignment(SWT.CENTER);
        return label;
    }
}
