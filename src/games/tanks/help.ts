import type { Help } from "../../kit/game.ts";

export const help: Help = {
  modes: {
    original: [
      {
        en: "Press or swipe a direction and the tank keeps rolling that way until you give another. It fires by itself, straight up, once a second.",
        zh: "按下或滑动一个方向，坦克就会一直朝那边开，直到你换方向。它每秒自动向上开一炮。",
      },
      {
        en: "Squares, triangles and circles fall from the top. Within a shape, faster and smaller ones score more. One that gets past you costs nothing.",
        zh: "方块、三角和圆从上方落下。同一种形状越快、越小，得分越高。漏掉敌人不会受罚。",
      },
      {
        en: "You have three lives. An enemy that touches you takes one, and a shield then covers you for two seconds.",
        zh: "你有三条命。被敌人碰到就少一条，随后两秒有护盾保护。",
      },
    ],
    waves: [
      {
        en: "Hold a direction to move, or drag anywhere: the tank copies your finger. It fires by itself and stays below the dashed line. Only a hit near its turret counts.",
        zh: "按住方向移动，或在任意位置拖动，坦克会跟着手指走。它会自动开火，活动范围在虚线以下。只有炮塔附近被击中才算受伤。",
      },
      {
        en: "Squares are armoured, triangles dive, and big circles split. Later enemies fire back. Every attack first shows where it will go: get off the line.",
        zh: "方块有装甲，三角会俯冲，大圆会分裂。后面的敌人还会还击。每次攻击都会先显示路线，及时躲开即可。",
      },
      {
        en: "Shoot an enemy with a badge and catch what it drops: spread shot, rapid fire, a shield, a bomb that goes off at once, or an extra life (up to five).",
        zh: "击毁带徽章的敌人，接住它掉落的道具：散射、速射、护盾、立即引爆的炸弹，或额外生命（最多五条）。",
      },
      {
        en: "Every five kills in quick succession raise your multiplier, up to ×8. A hit, or two seconds without a kill, resets it.",
        zh: "每连续击毁五个敌人，得分倍数加一，最高 ×8。被击中或两秒内没有击毁敌人，倍数就会重置。",
      },
      {
        en: "Every fifth wave is a boss that changes its attacks at half health. After wave 20 the waves never end, and keep growing harder.",
        zh: "每五波出现一个首领，血量减半后会改变打法。第 20 波之后战斗永不停止，而且越来越难。",
      },
    ],
  },
};
