// selenium-webdriver ships without types. These are the parts that the WebKit driver uses.
declare module 'selenium-webdriver' {
  interface Actions {
    move(to: { x: number; y: number; duration: number }): Actions;
    press(): Actions;
    pause(ms: number): Actions;
    release(): Actions;
    keyDown(key: string): Actions;
    keyUp(key: string): Actions;
    sendKeys(key: string): Actions;
    perform(): Promise<void>;
  }
  interface WebDriver {
    get(address: string): Promise<void>;
    navigate(): { back(): Promise<void>; refresh(): Promise<void> };
    executeScript<Result>(script: string): Promise<Result>;
    actions(): Actions;
    manage(): { window(): { setRect(size: { width: number; height: number }): Promise<unknown> } };
    takeScreenshot(): Promise<string>;
    quit(): Promise<void>;
  }
  export class Builder {
    usingServer(address: string): Builder;
    withCapabilities(capabilities: object): Builder;
    build(): Promise<WebDriver>;
  }
  export const Key: Record<
    'TAB' | 'RETURN' | 'SPACE' | 'ESCAPE' | 'SHIFT' | `ARROW_${'LEFT' | 'UP' | 'RIGHT' | 'DOWN'}`,
    string
  >;
}
