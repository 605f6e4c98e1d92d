package fivefold.lan.host;

import static java.util.Objects.requireNonNull;

import fivefold.game.text.Messages;
import fivefold.lan.ChatLine;
import fivefold.lan.Role;
import fivefold.lan.Secrets;
import fivefold.lan.wire.Message;
import fivefold.lan.wire.Protocol;
import java.net.InetAddress;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;

/**
 * Lets browsers into a class as its members. It is for any thread, and answers on the host's, with a page or a
 * {@link BrowserRefusal}.
 */
public final class BrowserGateway {
    private static final int CHAT_SHOWN = 30;

    /** A line of chat goes to the whole class, so it counts as this many messages. */
    private static final int CHAT_COST = 15;

    private final Room room;
    private final Classroom classroom;
    private final String code;
    private final CodeThrottle throttle;
    private final HostLimits limits;
    private final Executor hostThread;
    private final Map<Member, Seated> seated = new HashMap<>();

    /** Who asks. The token is empty for one who has none yet. */
    public record Visitor(InetAddress address, String token, Locale language) {}

    private record Seated(BrowserSeat seat, Locale language) {}

    BrowserGateway(Room room, Classroom classroom, String code, HostLimits limits, Executor hostThread) {
        this.room = room;
        this.classroom = classroom;
        this.code = code;
        this.throttle = new CodeThrottle(code, limits.firstPenalty());
        this.limits = limits;
        this.hostThread = hostThread;
        room.afterEachTick(this::tick);
    }

    public String code() {
        return code;
    }

    /** A token from an earlier class is taken over, so that the pupil finds their results again. */
    public CompletableFuture<BrowserPage> join(Visitor visitor, String guess, String name) {
        return onHost(answer -> {
            long now = System.nanoTime();
            if (!throttle.mayGuess(visitor.address, now)) {
                throw new BrowserRefusal(Protocol.Refusal.FLOOD);
            }
            if (!throttle.opensTo(guess, visitor.address, now)) {
                throw new BrowserRefusal(Protocol.Refusal.CODE);
            }
            String token = Hello.isToken(visitor.token) ? visitor.token : Secrets.newToken();
            answer.complete(pageOf(seat(new Visitor(visitor.address, token, visitor.language), name, 1), ""));
        });
    }

    /** Answers as soon as the page is not of this version, and after ten seconds in any case. */
    public CompletableFuture<BrowserPage> await(Visitor visitor, String version) {
        return onHost(
                answer -> requireNonNull(seated.get(known(visitor, 1))).seat.hold(version, answer));
    }

    /** Takes a message of the type {@code act}, {@code choose} or {@code chat}. */
    public CompletableFuture<BrowserPage> send(Visitor visitor, Message message) {
        return onHost(answer -> {
            Member member = known(visitor, message.type().equals("chat") ? CHAT_COST : 1);
            answer.complete(pageOf(member, Messages.in(visitor.language, () -> room.attempt(member, message))));
        });
    }

    /** For the host's thread. */
    void close() {
        seated.values().forEach(any -> any.seat.refuse(Protocol.Refusal.CLOSED, ""));
    }

    private Member known(Visitor visitor, int cost) {
        if (room.memberWith(visitor.token) == null) {
            boolean putOut = classroom.objectionTo(visitor.token) == Protocol.Refusal.REMOVED;
            throw new BrowserRefusal(putOut ? Protocol.Refusal.REMOVED : Protocol.Refusal.CODE);
        }
        return seat(visitor, "", cost);
    }

    private Member seat(Visitor visitor, String name, int cost) {
        Member member = room.memberWith(visitor.token);
        if (member != null && member.role != Role.PUPIL) {
            throw new BrowserRefusal(Protocol.Refusal.CODE);
        }
        Hello hello = new Hello(visitor.token, name, false, 0, visitor.language);
        Seated present = member == null ? null : seated.get(member);
        if (member != null && present != null && present.seat.refusal() == null) {
            present.seat.charge(cost);
            if (!present.language.equals(visitor.language)) {
                seated.put(member, new Seated(present.seat, visitor.language));
                classroom.greet(member, hello);
            }
            return member;
        }
        BrowserSeat seat = new BrowserSeat(visitor.address, limits);
        room.enter(seat, hello);
        Protocol.Refusal refusal = seat.refusal();
        if (refusal != null) {
            throw new BrowserRefusal(refusal);
        }
        Member entered = requireNonNull(room.memberWith(visitor.token));
        seated.put(entered, new Seated(seat, visitor.language));
        return entered;
    }

    private void tick() {
        long now = System.nanoTime();
        seated.entrySet().removeIf(entry -> {
            BrowserSeat seat = entry.getValue().seat;
            if (seat.refusal() != null) {
                return true;
            }
            seat.answer(versionOf(entry.getKey()), now, () -> pageOf(entry.getKey(), ""));
            if (seat.isSilent(now)) {
                room.lose(seat, "silent");
            }
            return seat.isSilent(now);
        });
    }

    private String versionOf(Member member) {
        return classroom.toldTo(member).serial() + "." + room.lastChat();
    }

    private BrowserPage pageOf(Member member, String error) {
        Classroom.Told told = classroom.toldTo(member);
        List<ChatLine> chat = room.chat();
        return new BrowserPage(
                member.token,
                member.name,
                versionOf(member),
                told.serial(),
                told.view(),
                chat.subList(Math.max(0, chat.size() - CHAT_SHOWN), chat.size()),
                error);
    }

    /** Whatever a browser sends, it must not end the host's thread. */
    private CompletableFuture<BrowserPage> onHost(Consumer<CompletableFuture<BrowserPage>> work) {
        CompletableFuture<BrowserPage> answer = new CompletableFuture<>();
        hostThread.execute(() -> {
            try {
                work.accept(answer);
            } catch (RuntimeException failure) {
                answer.completeExceptionally(failure);
            }
        });
        return answer;
    }
}
