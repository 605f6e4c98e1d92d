package fivefold.lan.host;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.Result;
import fivefold.game.Rule;
import fivefold.game.play.Action;
import fivefold.game.play.Ending;
import fivefold.game.play.OpeningRule;
import fivefold.game.play.Seat;
import fivefold.game.play.Terms;
import fivefold.lan.Person;
import fivefold.lan.Role;
import fivefold.lan.client.Guest;
import fivefold.lan.client.Invitation;
import fivefold.lan.client.SeatToken;
import fivefold.lan.wire.Message;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;

class GameRoomTest extends InClub {
    private RoomServer server;
    private Guest black;
    private Guest white;

    @Test
    void nobodyMovesForAnotherSeatAndALateSpectatorGetsTheGameSoFar() throws Exception {
        begin("");
        club.act(white, "h8");
        club.act(black, "h8");
        Guest spectator = club.guest(server.ownAddress(), "Host");
        club.untilMoves(spectator, "h8");
        club.act(spectator, "h9");
        club.act(spectator, "resign");
        assertThat(spectator.name()).isEqualTo("Host (2)");
        assertThat(club.refusals)
                .containsExactly("it is the other player’s turn", "a spectator cannot play", "a spectator cannot play");
    }

    @Test
    void theHostDeclaresALossOnTimeAndARematchIsANewRound() throws Exception {
        begin("300ms/move");
        club.until(() -> white.game().game().isOver() && black.game().game().isOver());
        assertThat(white.game().game().ending()).isEqualTo(new Ending(Result.WHITE, Ending.Cause.TIME));
        club.act(black, "rematch");
        club.until(() -> white.game().game().proposal() != null);
        club.act(white, "accept");
        assertThat(white.game().round()).isEqualTo(2);
        assertThat(white.game().seatOf("Guest")).isEqualTo(Seat.FIRST);
    }

    @Test
    void anAnswerToARequestThatWasWithdrawnNeverAcceptsTheNextOne() throws Exception {
        server = club.game(Club.terms(OpeningRule.FREE, ""), Club.LENIENT);
        black = club.owner(server);
        Stranger other = club.keep(new Stranger(server)).hello();
        club.untilRunning(black);
        club.act(black, "h8");
        club.act(black, "undo");
        Message seen = other.await("game");
        while (!seen.has("proposal")) {
            seen = other.await("game");
        }
        club.act(black, "withdraw");
        club.act(black, "draw");
        other.send("{'type':'act','id':1,'action':'accept','seen':" + seen.count("serial") + "}");
        assertThat(other.await("done").text("error")).contains("too late");

        String move = "{'type':'act','id':2,'action':'h9','seen':" + seen.count("serial") + "}";
        other.send(move).send(move);
        assertThat(List.of(other.await("done"), other.await("done"))).noneMatch(done -> done.has("error"));
        club.untilMoves(black, "h8 h9");
    }

    @Test
    void aKilledHostResumesAndItsGuestComesBackByItself() throws Exception {
        begin("10m");
        club.act(black, "h8");
        club.untilMoves(white, "h8");
        black.leave();
        server.abort();
        club.until(() -> white.state() == Guest.State.RECONNECTING);
        white.act(Action.parse("h9"));

        SavedRoom adjourned = SavedRoom.find(home, server.port(), club.refusals::add);
        RoomServer again = club.keep(RoomServer.resuming(club.venue(server.port()), adjourned));
        Guest host = club.owner(again);
        club.untilRunning(host);
        club.until(() -> !white.isWaiting());
        if (!club.refusals.isEmpty()) {
            assertThat(club.refusals).containsExactly("the game waits until both players are here");
            club.until(() -> white.people().stream().allMatch(person -> person.presence() == Person.Presence.HERE)
                    && white.game().running());
            club.act(white, "h9");
        }
        club.untilMoves(host, "h8 h9");
        again.close();
        club.until(() -> white.state() == Guest.State.ENDED);
        assertThat(white.farewell()).isEqualTo("The host has closed the room.");
        assertThat(SavedRoom.find(home, server.port(), club.refusals::add)).isNull();
    }

    @Test
    void aRoomSavedInVersionOneResumesWhole() throws Exception {
        try (InputStream saved = getClass().getResourceAsStream("room-version-1.json")) {
            Files.copy(saved, Files.createDirectories(home.resolve("lan")).resolve("room-9527.json"));
        }
        server = club.keep(RoomServer.resuming(club.venue(0), SavedRoom.find(home, 9527, club.refusals::add)));
        Guest host = club.owner(server);
        Guest guest = club.join(
                new Invitation(server.ownAddress(), "abcdef", "", "fce028ef-1c20-3979-b479-c8d7f4d004d7", false));
        club.untilRunning(host, guest);

        assertThat(List.of(server.code(), host.name(), guest.name())).containsExactly("ABCDEF", "李明", "Hưng");
        Terms terms = guest.game().game().terms();
        assertThat(List.<Object>of(
                        terms.start().rule(), terms.opening(), terms.clock().text()))
                .containsExactly(Rule.RENJU, OpeningRule.SWAP2, "15m+10s");
        assertThat(guest.game().game().turns())
                .map(turn -> turn.action().word() + " " + turn.time().toMillis())
                .containsExactly("h8 88", "h9 516", "j10 398", "white 463", "g7 114", "i8 96");
        club.act(guest, "g8");
        club.untilMoves(host, "h8 h9 j10 g7 i8 g8");
        assertThat(club.refusals).isEmpty();
    }

    @Test
    void aGuestWhoseProgramEndedGetsTheSameSeatWithItsTicket() throws Exception {
        server = club.game(Club.terms(OpeningRule.FREE, ""), Club.LENIENT);
        try (SeatToken ticket = SeatToken.take(home);
                SeatToken second = SeatToken.take(home)) {
            club.join(ticket.to(server.ownAddress(), "open", "Ann", false)).close();
            assertThat(club.join(second.to(server.ownAddress(), "open", "Ann", false))
                            .role())
                    .isEqualTo(Role.SPECTATOR);
        }
        try (SeatToken ticket = SeatToken.take(home)) {
            assertThat(club.join(ticket.to(server.ownAddress(), "open", "Ann", false))
                            .role())
                    .isEqualTo(Role.PLAYER);
        }
    }

    @Test
    void namesAndChatStayTextInTheLogToo() throws Exception {
        begin("");
        Stranger other = club.keep(new Stranger(server)).hello();
        other.send("{'type':'chat','id':1,'text':'\\u001b[2Jone\\ntwo\\u202e'}").await("done");
        club.until(() -> !black.chat().isEmpty());
        assertThat(black.chat().get(0).text()).isEqualTo("[2Jone two");
        assertThat(home.resolve("logs/lan.log"))
                .content(UTF_8)
                .contains("Stranger says: [2Jone two\n")
                .doesNotContain("OPEN", server.ownToken());
    }

    private void begin(String clock) throws Exception {
        server = club.game(Club.terms(OpeningRule.FREE, clock), Club.LENIENT);
        black = club.owner(server);
        white = club.guest(server.ownAddress(), " ");
        club.untilRunning(black, white);
    }
}
