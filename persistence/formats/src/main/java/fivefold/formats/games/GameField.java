package fivefold.formats.games;

import fivefold.game.study.GameInfo;
import fivefold.game.text.Ids;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What people say about a game, by the names that they give it above its moves or at the top of a column. */
public enum GameField {
    BLACK("black blackplayer playerblack blackname blackstones 黑 黑方 黑棋 黑子 执黑 執黑 黑方姓名 黑方棋手 黒 黒番 黒石 흑 чёрные черные"),
    WHITE("white whiteplayer playerwhite whitename whitestones 白 白方 白棋 白子 执白 執白 白方姓名 白方棋手 白番 白石 백 белые"),
    EVENT("event tournament competition 赛事 賽事 比赛 比賽 赛事名称 比赛名称 棋戦 大会 турнир"),
    SITE("site place venue location 地点 地點 場所 место"),
    ROUND("round 轮次 輪次 тур"),
    DATE("date 日期 比赛日期 日付 дата"),
    RESULT("result outcome 结果 結果 胜负 勝負 赛果 比赛结果 результат"),
    WINNER("winner wonby 胜者 胜方 勝者 勝方 获胜方 победитель"),
    RULE("rule rules 规则 規則 ルール правила"),
    SIZE("size boardsize 棋盘大小 棋盤大小 路数"),
    ORIGIN("origin"),
    TITLE("title name 标题 標題 名称 名稱 题目 題目"),
    COMMENT("comment comments note notes remark remarks 备注 備註 注释 评注 コメント"),
    TURN("turn tomove toplay sidetomove side 先行 轮到 手番"),
    MOVES("moves move movelist movetext sequence record kifu solution answer 棋谱 棋譜 着法 著法 走法 棋步 手順 答案 解答 正解 ходы");

    private static final Pattern BETWEEN_WORDS = Pattern.compile("[\\s_-]");
    private static final Map<String, GameField> BY_NAME = new HashMap<>();

    static {
        for (GameField field : values()) {
            BETWEEN_WORDS.splitAsStream(field.names).forEach(name -> BY_NAME.put(name, field));
        }
    }

    private final String names;

    GameField(String names) {
        this.names = names;
    }

    /** Null for a name that is none of these. */
    public static @Nullable GameField named(String name) {
        return BY_NAME.get(BETWEEN_WORDS
                .matcher(TextLine.of(name).plain().toLowerCase(Locale.ROOT))
                .replaceAll(""));
    }

    /** Null for a field that is not kept as a tag. */
    public GameInfo.@Nullable Tag tag() {
        return Ids.find(GameInfo.Tag.class, name());
    }
}
