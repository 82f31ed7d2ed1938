; CGA's 320 x 200 screen: the backdrop, text, and the log that scrolls.

VIDEO           equ 0B800h
ROW_BYTES       equ 80
ODD_ROWS        equ 2000h
SCREEN_BYTES    equ 200 * ROW_BYTES
CYAN            equ 5555h
RED             equ 0AAAAh
WHITE           equ 0FFFFh
GLYPH_HEIGHT    equ 9
SCREEN_WIDTH    equ 320
PANEL_X         equ 208
PANEL_BYTES     equ (SCREEN_WIDTH - PANEL_X) / 4
LINE_HEIGHT     equ 10
LOG_Y           equ 56
LOG_LINES       equ 10
LOG_LAST_Y      equ LOG_Y + (LOG_LINES - 1) * LINE_HEIGHT

; Puts the backdrop back over x, y, width and height. x and width are multiples of 4.
%macro wipe 4
        mov bx, (%1) / 4
        mov ax, %2
        mov dx, (%4) * 256 + (%3) / 4
        call restore_backdrop
%endmacro

%macro pen 3                            ; x, y, ink
        mov word [pen_x], %1
        mov word [pen_y], %2
        mov word [ink], %3
%endmacro

        section .data
; Each of four dots made two bits wide.
widened:        db 00h, 03h, 0Ch, 0Fh, 30h, 33h, 3Ch, 3Fh
                db 0C0h, 0C3h, 0CCh, 0CFh, 0F0h, 0F3h, 0FCh, 0FFh

        section .bss
pen_x:          resw 1
pen_y:          resw 1
ink:            resw 1
log_lines_used: resb 1
                resb ROW_BYTES          ; the row above the first, for unsqueezing
backdrop:       resb SCREEN_BYTES

        section .text
screen_open:
        mov ax, 0005h                   ; on a CGA's RGB monitor: cyan, red and white
        int 10h
        mov ah, 0Bh                     ; the bright set
        mov bx, 0010h
        int 10h
        mov ax, 1000h                   ; later adapters show magenta until told; a CGA ignores this
        mov bx, 1402h
        int 10h
        mov si, squeezed_backdrop
        mov di, backdrop
        xor cx, cx
.run:   lodsb
        mov ah, al
        mov cl, 1
        test al, al
        jnz .byte
        lodsb
        mov cl, al
.byte:  mov al, [di - ROW_BYTES]
        xor al, ah
        stosb
        loop .byte
        cmp di, backdrop + SCREEN_BYTES
        jb .run
        wipe 0, 0, SCREEN_WIDTH, 200
        ret

; From row AX and byte column BX: SI in the backdrop and DI on the screen. Keeps BX, CX and DX.
locate: push dx
        push ax
        mov dl, ROW_BYTES
        mul dl
        lea si, [backdrop + bx]
        add si, ax
        pop ax
        xor di, di
        shr al, 1
        jnc .even
        mov di, ODD_ROWS
.even:  mul dl
        add di, ax
        add di, bx
        pop dx
        ret

%macro next_row 0                       ; DI: one row further down the screen
        xor di, ODD_ROWS
        test di, ODD_ROWS
        jnz %%odd
        add di, ROW_BYTES
%%odd:
%endmacro

; AX: row. BX: byte column. DL: bytes across. DH: rows.
restore_backdrop:
        call locate
        mov bx, ROW_BYTES
; Copies DH rows of DL bytes to the screen at DI, from rows that start BX apart at SI.
copy_to_screen:
        push es
        mov ax, VIDEO
        mov es, ax
        xor ch, ch
.row:   push si
        push di
        mov cl, dl
        rep movsb
        pop di
        pop si
        add si, bx
        next_row
        dec dh
        jnz .row
        pop es
        ret

; BX: the glyph of AL, which starts with its advance. Changes AX.
find_glyph:
        sub al, ' '
        cmp al, '~' - ' '
        jbe .known
        mov al, '?' - ' '
.known: mov ah, GLYPH_HEIGHT + 1
        mul ah
        add ax, font
        mov bx, ax
        ret

; XORs AL onto the screen at the pen, and moves the pen on. Keeps SI.
put_character:
        push si
        call find_glyph
        push bx
        mov al, [bx]
        cbw
        mov bx, [pen_x]
        add ax, bx
        cmp ax, SCREEN_WIDTH + 1
        ja .past_the_edge
        mov [pen_x], ax
        mov cl, bl
        and cl, 3
        shl cl, 1
        shr bx, 1
        shr bx, 1
        mov ax, [pen_y]
        call locate
        pop si
        inc si
        push es
        mov ax, VIDEO
        mov es, ax
        mov bx, widened
        mov ch, GLYPH_HEIGHT
.row:   lodsb
        mov dl, al
        times 4 shr al, 1
        xlatb
        mov ah, al
        mov al, dl
        and al, 0Fh
        xlatb
        shr ax, cl
        and ax, [ink]
        xchg al, ah
        xor [es:di], ax
        next_row
        dec ch
        jnz .row
        pop es
        pop si
        ret
.past_the_edge:
        pop bx
        pop si
        ret

; SI: text that ends in a zero.
put_text:
        lodsb
        test al, al
        jz .done
        call put_character
        jmp put_text
.done:  ret

; DX: the width of the text at SI, up to the first byte that is CL or less. Keeps SI and CX.
measure:
        push si
        xor dx, dx
.next:  lodsb
        cmp al, cl
        jbe .done
        call find_glyph
        add dl, [bx]
        adc dh, 0
        jmp .next
.done:  pop si
        ret

; Adds the text at SI to the log, in ink AX, breaking its lines between words.
log:    mov [ink], ax
.line:  push si
        call open_log_line
        pop si
.word:  mov cl, ' '
        call measure
        add dx, [pen_x]
        cmp dx, SCREEN_WIDTH
        jbe .letter
        cmp word [pen_x], PANEL_X
        jne .line
.letter:
        cmp byte [si], 0
        je .done
        cmp byte [si], ' '
        je .fits
        cmp word [pen_x], SCREEN_WIDTH - 5
        ja .line
.fits:  lodsb
        call put_character
        cmp byte [si - 1], ' '
        jne .letter
        jmp .word
.done:  ret

open_log_line:
        mov word [pen_x], PANEL_X
        mov al, [log_lines_used]
        cmp al, LOG_LINES
        je .scroll
        inc byte [log_lines_used]
        mov ah, LINE_HEIGHT
        mul ah
        add ax, LOG_Y
        mov [pen_y], ax
        ret
.scroll:
        mov word [pen_y], LOG_LAST_Y
        mov ax, LOG_Y
        mov bx, PANEL_X / 4
        call locate
        push ds
        push es
        mov ax, VIDEO
        mov ds, ax
        mov es, ax
        mov dl, LOG_LAST_Y - LOG_Y
.row:   lea si, [di + LINE_HEIGHT / 2 * ROW_BYTES]
        mov cx, PANEL_BYTES / 2
        rep movsw
        sub di, PANEL_BYTES
        next_row
        dec dl
        jnz .row
        pop es
        pop ds
        wipe PANEL_X, LOG_LAST_Y, SCREEN_WIDTH - PANEL_X, LINE_HEIGHT
        ret
