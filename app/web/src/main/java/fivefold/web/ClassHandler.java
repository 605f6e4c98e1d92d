package fivefold.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import fivefold.lan.EventLog;
import fivefold.lan.host.BrowserGateway;
import fivefold.lan.host.BrowserPage;
import fivefold.lan.host.BrowserRefusal;
import fivefold.lan.wire.Message;
import fivefold.lan.wire.Protocol;
import fivefold.lan.wire.ProtocolViolation;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.stream.Stream;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.Promise;

/**
 * Answers a class's browsers. The page and its files are the same for everybody and say nothing of the class. All else is
 * posted as JSON, with the code or a pupil's token.
 */
final class ClassHandler extends Handler.Abstract {
    private static final String JSON = "application/json";
    private static final String POLICY =
            "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src data:; "
                    + "base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
    private static final Set<String> POSTED = Set.of("/join", "/page", "/act", "/choose", "/chat");
    private static final Map<String, String> FILES = Map.of(
            "/class.css",
            "text/css",
            "/class.js",
            "text/javascript",
            "/board.js",
            "text/javascript",
            "/seat.js",
            "text/javascript");

    private final BrowserGateway gateway;
    private final EventLog log;
    private final PageJson pages = new PageJson();

    ClassHandler(BrowserGateway gateway, EventLog log) {
        this.gateway = gateway;
        this.log = log;
    }

    /** Only the status, since Jetty's own page would quote the request and name its classes. */
    static boolean answerError(Request request, Response response, Callback callback) {
        write(
                response,
                callback,
                "text/plain",
                HttpStatus.getMessage(response.getStatus()).getBytes(UTF_8));
        return true;
    }

    @Override
    public boolean handle(Request request, Response response, Callback callback) throws IOException {
        String path = Request.getPathInContext(request);
        boolean posted = request.getMethod().equals("POST");
        String type = FILES.get(path);
        if (posted && POSTED.contains(path)) {
            Promise.Completable<String> body = new Promise.Completable<>();
            Content.Source.asString(request, UTF_8, body);
            var unused = body.thenCompose(json -> ask(path.substring(1), request, Message.read(json.getBytes(UTF_8))))
                    .thenApplyAsync(pages::write, request.getContext())
                    .whenComplete((page, failure) -> {
                        if (failure == null) {
                            write(response, callback, JSON, page);
                        } else {
                            refuse(
                                    failure instanceof CompletionException
                                            ? requireNonNull(failure.getCause())
                                            : failure,
                                    request,
                                    response,
                                    callback);
                        }
                    });
        } else if (!posted && path.equals("/")) {
            write(response, callback, "text/html", ClassPage.html(languageOf(request)));
        } else if (!posted && type != null) {
            try (InputStream file = requireNonNull(ClassHandler.class.getResourceAsStream(path.substring(1)))) {
                write(response, callback, type, file.readAllBytes());
            }
        } else {
            return false;
        }
        return true;
    }

    private CompletableFuture<BrowserPage> ask(String what, Request request, Message body) {
        InetAddress address =
                ((InetSocketAddress) request.getConnectionMetaData().getRemoteSocketAddress()).getAddress();
        BrowserGateway.Visitor visitor = new BrowserGateway.Visitor(
                address, body.text("token"), body.text("language").equals("zh") ? Locale.CHINESE : Locale.ENGLISH);
        return switch (what) {
            case "join" -> gateway.join(visitor, body.text("code"), body.text("name"));
            case "page" -> gateway.await(visitor, body.text("version"));
            default -> gateway.send(visitor, body.with("type", what));
        };
    }

    private void refuse(Throwable failure, Request request, Response response, Callback callback) {
        if (failure instanceof BrowserRefusal refusal) {
            response.setStatus(
                    refusal.reason() == Protocol.Refusal.FLOOD
                            ? HttpStatus.TOO_MANY_REQUESTS_429
                            : HttpStatus.FORBIDDEN_403);
            write(
                    response,
                    callback,
                    JSON,
                    Message.part().with("refused", refusal.reason()).bytes());
        } else if (failure instanceof ProtocolViolation) {
            Response.writeError(request, response, callback, HttpStatus.BAD_REQUEST_400);
        } else {
            log.note("failed:", failure);
            Response.writeError(request, response, callback, failure);
        }
    }

    /** The one that the pupil has asked for, or else the browser's first that we have, or else the coach's. */
    private static Locale languageOf(Request request) {
        Stream<String> asked =
                Stream.ofNullable(Request.extractQueryParameters(request).getValue("lang"));
        return Stream.concat(asked, Request.getLocales(request).stream().map(Locale::getLanguage))
                .filter(Set.of("en", "zh")::contains)
                .map(Locale::forLanguageTag)
                .findFirst()
                .orElse(Locale.getDefault());
    }

    private static void write(Response response, Callback callback, String type, byte[] content) {
        response.getHeaders()
                .put(HttpHeader.CONTENT_TYPE, type + "; charset=utf-8")
                .put(HttpHeader.CACHE_CONTROL, "no-store")
                .put("Content-Security-Policy", POLICY)
                .put("Referrer-Policy", "no-referrer")
                .put("X-Content-Type-Options", "nosniff");
        response.write(true, ByteBuffer.wrap(content), callback);
    }
}
