/** An onion dome, of half blocks and as a line drawing. Its pattern goes where there is a `#`. */
export interface Dome {
  solid: string[];
  outlined: string[];
}

/** Each line has a row of both forms, side by side. */
function dome(picture: string): Dome {
  const rows = picture
    .split('\n')
    .slice(1)
    .map((line) => line.split(':'));
  return { solid: rows.map((row) => row[1]), outlined: rows.map((row) => row[2]) };
}

/** From the smallest to the largest. */
export const DOMES = [
  String.raw`
  :  ┼  :  +  :
  : ▄#▄ : /#\ :
  :▐###▌:(###):`,
  String.raw`
  :   ┼   :   +   :
  :  ▄#▄  : _/#\_ :
  :▐#####▌:(#####):
  : ▀###▀ : \###/ :`,
  String.raw`
  :     ┼     :     +     :
  :    ▐#▌    :    /#\    :
  : ▄▄#####▄▄ : .-'###'-. :
  :▐#########▌:/#########\:
  :▐#########▌:\#########/:
  : ▀▀#####▀▀ : '.#####.' :`,
  String.raw`
  :        ┼        :        +        :
  :        █        :        A        :
  :      ▄###▄      :      ./#\.      :
  :   ▄▄#######▄▄   :   _.-'###'-._   :
  : ▄#############▄ : .'###########'. :
  :▐###############▌:/###############\:
  :▐###############▌:|###############|:
  : ############### :\###############/:
  :  ▀▀#########▀▀  : '._#########_.' :`,
].map(dome);
