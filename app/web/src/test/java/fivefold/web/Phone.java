package fivefold.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import fivefold.lan.wire.Message;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Does over HTTP what a pupil's page does, and keeps all that it has been sent. */
public final class Phone {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private final URI site;
    private final Queue<String> received = new ConcurrentLinkedQueue<>();
    private String language;
    private String token = "";
    private Message page = Message.part();

    public Phone(String link, String language) {
        this.site = URI.create(link);
        this.language = language;
    }

    public Phone join(String name, String code) {
        token = post("join", Message.part().with("name", name).with("code", code))
                .text("token");
        return this;
    }

    /** The same browser at another class. */
    Phone at(String link) {
        Phone same = new Phone(link, language);
        same.token = token;
        return same;
    }

    void speak(String other) {
        language = other;
    }

    public Message page() {
        return page;
    }

    String received() {
        return String.join("", received);
    }

    public CompletableFuture<Message> offer(String point) {
        return send("act", Message.part().with("action", point).with("seen", page.count("seen")));
    }

    Message play(String point) {
        return offer(point).join();
    }

    Message choose(String choice) {
        return post("choose", Message.part().with("choice", choice).with("seen", page.count("seen")));
    }

    /** The ids of the page's buttons. */
    List<String> choices() {
        return page.parts("choices").stream().map(choice -> choice.text("id")).toList();
    }

    /** Follows the page until something holds. The test's own time limit ends a wait in vain. */
    Message until(Predicate<Message> condition) {
        post("page", Message.part());
        while (!condition.test(page)) {
            assertThat(page.text("refused")).isIn("", "flood");
            post("page", Message.part().with("version", page.text("version")));
        }
        return page;
    }

    public Message untilSays(String words) {
        return until(any -> Stream.of("heading", "words", "task", "feedback")
                .anyMatch(field -> any.text(field).contains(words)));
    }

    /** Completes with the next page. */
    public CompletableFuture<Message> news() {
        return send("page", Message.part().with("version", page.text("version")));
    }

    Message post(String path, Message fields) {
        return send(path, fields).join();
    }

    HttpResponse<String> request(String method, String path, String body) {
        return HTTP.sendAsync(requestOf(method, path, body.getBytes(UTF_8)), HttpResponse.BodyHandlers.ofString())
                .join();
    }

    private CompletableFuture<Message> send(String path, Message fields) {
        byte[] body = fields.with("token", token).with("language", language).bytes();
        return HTTP.sendAsync(requestOf("POST", path, body), HttpResponse.BodyHandlers.ofString())
                .thenApply(response -> {
                    received.add(response.body());
                    page = Message.read(response.body().getBytes(UTF_8));
                    return page;
                });
    }

    private HttpRequest requestOf(String method, String path, byte[] body) {
        return HttpRequest.newBuilder(site.resolve("/" + path))
                .method(method, HttpRequest.BodyPublishers.ofByteArray(body))
                .build();
    }
}
