package fivefold.lan.host;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.lan.Role;
import fivefold.lan.wire.FrameReader;
import fivefold.lan.wire.Frames;
import fivefold.lan.wire.Protocol;
import java.net.InetAddress;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class PeopleListTest {
    @Test
    void aCrowdThatArrivesOneByOneCostsFewListsAndTheLastIsWhole() {
        RoomMembers members = new RoomMembers();
        List<Integer> lengths = new ArrayList<>();
        members.add("coach", "Coach", Role.COACH).link = new Link() {
            @Override
            public InetAddress address() {
                return InetAddress.getLoopbackAddress();
            }

            @Override
            public void send(Frames frames) {
                lengths.add(new FrameReader(false)
                        .next(frames.buffers().get(0))
                        .parts("people")
                        .size());
            }

            @Override
            public void refuse(Protocol.Refusal reason, String detail) {}
        };
        PeopleList list = new PeopleList(members);
        long now = System.nanoTime();
        for (int pupil = 1; pupil <= 200; pupil++) {
            members.add("token" + pupil, "Pupil", Role.PUPIL);
            list.noteChange();
            now += Duration.ofMillis(20).toNanos();
            list.tick(now);
        }
        list.tick(now + Duration.ofSeconds(2).toNanos());

        assertThat(lengths).startsWith(2, 3, 4).endsWith(201).hasSizeLessThan(70);
    }
}
